// Groups GIFT's lines into questions. A blank line ends one, except inside its braces or just before them.
import { MAX_ITEMS } from '../types.ts';
import { MOST_LINES_EACH } from './bulk.ts';
import { hideEscapes, hidePlainBraces, shown } from './gift-text.ts';
import { categoryIn } from './moodle-answers.ts';

export interface Block {
  readonly row: number;
  readonly category: string | null;
  readonly lines: string[];
  /** Where its last line stands beside the braces of its answers. */
  stage: 'before' | 'inside' | 'after';
}

/** Two questions with no blank line between them are still two. */
function beginsAnother({ stage }: Block, line: string, afterGap: boolean): boolean {
  if (stage === 'inside') return afterGap && !/^[=~#}]/.test(line);
  if (line.startsWith('::')) return true;
  return stage === 'after' ? afterGap || line.includes('{') : afterGap && !line.startsWith('{');
}

/** Removes the lines after the last closing brace, and gives them. */
function takeTail({ lines }: Block): string[] {
  return lines.splice(lines.findLastIndex((line) => line.includes('}')) + 1);
}

/** It stops at a block that is past a limit. */
export function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let category: string | null = null;
  let block: Block | undefined;
  let afterGap = false;
  for (const [index, written] of text.split('\n').entries()) {
    const line = hidePlainBraces(hideEscapes(written.trim()));
    const path = /^\$CATEGORY:(.*)/i.exec(line)?.[1];
    if (path !== undefined) {
      category = categoryIn(shown(path));
      block = undefined;
    }
    if (line === '') afterGap = true;
    if (line === '' || line.startsWith('//') || path !== undefined) continue;

    if (!block || beginsAnother(block, line, afterGap)) {
      // What stands between the last one's answers and these is this one's text.
      const lines: string[] =
        block?.stage === 'after' && !afterGap && !line.startsWith('::') ? takeTail(block) : [];
      block = { row: index + 1 - lines.length, category, lines, stage: 'before' };
      blocks.push(block);
    }
    block.lines.push(written);
    if (block.lines.length > MOST_LINES_EACH || blocks.length > MAX_ITEMS + 1) break;
    const [opened, closed] = [line.lastIndexOf('{'), line.lastIndexOf('}')];
    if (opened !== closed) block.stage = opened > closed ? 'inside' : 'after';
    afterGap = false;
  }
  return blocks;
}

import type { Language, PackItems } from '@worldcraft/core';
import { MAX_PACK_BYTES, type PackWithPictures } from '../types.ts';
import { csvOf, MEDIA_TYPES, utf8 } from './files.ts';
import { withGuards, withGuardsIfNeeded } from './guards.ts';
import { exportMessages, type ExportWarning } from './messages.ts';
import { rowsOf } from './rows.ts';

/** The formats that a pack can be written in. Each is its file's extension too. */
export const EXPORT_FORMATS = ['xlsx', 'csv', 'json'] as const;

/** One of `EXPORT_FORMATS`. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A file to save. */
export interface ExportedPack {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mediaType: string;
  /** Why it would not read back whole. `explainExportWarning` puts each into words. */
  readonly warnings: readonly ExportWarning[];
}

/** So many empty rows under a template's examples are formatted as text. */
const BLANK_ROWS = 200;

function jsonOf({ kind, items, pictures = {} }: PackWithPictures): string {
  const used = new Set(items.map((item) => ('picture' in item ? item.picture?.id : undefined)));
  const kept = Object.entries(pictures).filter(([id]) => used.has(id));
  const typed = kind === 'words' ? items : items.map((item) => ({ type: 'choice', ...item }));
  const shown = kept.length > 0 ? Object.fromEntries(kept) : undefined;
  return `${JSON.stringify({ kind, items: typed, pictures: shown }, null, 2)}\n`;
}

async function bytesOf(
  pack: PackWithPictures,
  format: ExportFormat,
  language: Language,
  isTemplate: boolean,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; isTooBig: boolean }> {
  const { separator, sheetNames, helpSheet, help } = exportMessages[language];
  if (format === 'xlsx') {
    const rows = rowsOf(pack, language, isTemplate).map((cells) => cells.map(withGuardsIfNeeded));
    const { isTooBigToRead, writeWorkbook } = await import('./xlsx.ts');
    const bytes = writeWorkbook([
      { name: sheetNames[pack.kind], rows, blankRows: isTemplate ? BLANK_ROWS : 0 },
      ...(isTemplate ? [{ name: helpSheet, rows: help[pack.kind].map((line) => [line]) }] : []),
    ]);
    return { bytes, isTooBig: isTooBigToRead(bytes) };
  }
  const bytes = utf8(
    format === 'json'
      ? jsonOf(pack)
      : csvOf(rowsOf(pack, language, isTemplate), separator, withGuards),
  );
  return { bytes, isTooBig: bytes.length > MAX_PACK_BYTES };
}

/** A file that `readPack` reads back the same, but for what its `warnings` say. Only JSON holds pictures. */
export async function exportPack(
  pack: PackWithPictures,
  format: ExportFormat,
  language: Language,
): Promise<ExportedPack> {
  const { bytes, isTooBig } = await bytesOf(pack, format, language, false);
  const warnings: ExportWarning[] = [];
  if (format !== 'json' && pack.items.some((item) => 'picture' in item && item.picture))
    warnings.push('pictures-left-out');
  if (format !== 'json' && pack.items.some((item) => 'spoken' in item && item.spoken))
    warnings.push('speech-left-out');
  if (isTooBig) warnings.push('too-big-to-read');
  return { bytes, mediaType: MEDIA_TYPES[format], warnings };
}

/** A file to fill in, with two rows that show how. */
export async function packTemplate(
  kind: PackItems['kind'],
  format: ExportFormat,
  language: Language,
): Promise<ExportedPack> {
  const { bytes } = await bytesOf(exportMessages[language].examples[kind], format, language, true);
  return { bytes, mediaType: MEDIA_TYPES[format], warnings: [] };
}

import { type ArcadeSession, type GameEvent } from '@worldcraft/core';
import type { App } from '../../app.ts';
import { waitForRoom } from './full-disk.ts';
import type { Conclude } from '../../dialog.ts';
import { commandsFor, draftIn, respond } from '../../ui/slash.ts';

function jsonOf({ kind, seat, move, reply }: GameEvent): object {
  if (kind === 'move') return { event: kind, seat, move, reply };
  return kind === 'timeout' ? { event: kind, seat, reply } : { event: kind, seat };
}

/** Plays one game for a script: a line in for each move of a person, an object out for each event. */
export async function playJson(
  app: App,
  session: ArcadeSession,
  conclude: Conclude,
): Promise<void> {
  const { out, reader } = app;
  let told = session.snapshot.log.length;
  session.subscribe(({ log }) => {
    for (const event of log.slice(told)) if (event.kind !== 'hint') out.json(jsonOf(event));
    told = log.length;
    reader.nudge();
  });

  for (;;) {
    const { phase, decision, seat, view, outcome } = await session.settled();
    if (session.snapshot.heldBy) await waitForRoom(app, session);
    if (outcome) {
      out.json({ event: 'over', results: outcome, view });
      await conclude();
      return;
    }
    if (phase !== 'turn') {
      session.proceed(decision);
      continue;
    }
    out.json({ event: 'turn', seat, view });
    const line = await reader.next(
      () => !session.snapshot.heldBy && session.snapshot.decision === decision,
    );
    if (line === undefined) continue;

    const response = await respond(app, session, line, (move) => session.submit(decision, move));
    if (response === 'quit' || response === 'menu') return;
    if (response === 'help') {
      const { rules, notation } = session.module.texts[app.language];
      out.json({
        event: 'help',
        rules,
        notation,
        commands: commandsFor(app, session).map(([typed]) => typed),
      });
    } else if (response === 'hint') {
      const { hint } = await session.settled();
      const draft = session.drafts.current(draftIn(line));
      if (hint)
        out.json({ event: 'hint', seat, ...hint.facts, text: hint.say(app.language, draft) });
    } else if (response !== 'done') {
      out.json({ event: 'refused', code: response.code, message: response.message });
    }
  }
}

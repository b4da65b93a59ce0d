import type { App } from '../app.ts';
import { UsageError } from '../failures.ts';
import { home } from '../screens/home.ts';

export function menu(app: App): Promise<void> {
  if (app.display.mode === 'json') throw new UsageError(app.text.usage.noMenuInJson);
  return home(app);
}

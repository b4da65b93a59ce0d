import { wrap } from '@worldcraft/ascii-render';
import { type ListOption, type Option, type OptionValue, optionValues } from '@worldcraft/core';
import type { App } from '../app.ts';

export function showValue(
  { text: { setUp }, language }: App,
  option: Option,
  value: OptionValue | undefined,
): string {
  const nameOf = (choice: string): string =>
    ('choices' in option ? option.choices[choice]?.[language] : undefined) ?? choice;
  if (value === null || value === undefined) return setUp.noLimit;
  if (value === 0 && option.kind === 'number' && option.zero) return option.zero[language];
  if (typeof value === 'boolean') return value ? setUp.yes : setUp.no;
  if (typeof value !== 'object') return nameOf(String(value));
  return value.length > 1
    ? setUp.several(value.length)
    : value.length === 0
      ? setUp.all
      : value.map(nameOf).join();
}

export function neighbourValue(
  option: Option,
  value: OptionValue | undefined,
  step: number,
): OptionValue {
  const values = optionValues(option);
  const index = values.findIndex((each) => String(each) === String(value));
  return values.at((index + step) % values.length) ?? null;
}

async function chooseSeveral(
  app: App,
  option: ListOption,
  start: readonly string[],
): Promise<readonly string[]> {
  let chosen = start;
  let last: string | null = null;
  for (;;) {
    const picked: string | null | undefined = await (
      await app.dialog()
    ).choose(() => ({
      title: option.label[app.language],
      body: ({ width }) => wrap(app.text.setUp.tick, width),
      initial: last,
      items: [
        { value: null, label: app.text.setUp.done, key: '0' },
        ...Object.entries(option.choices).map(([choice, name], index) => ({
          value: choice,
          key: String(index + 1),
          label: `[${chosen.includes(choice) ? 'x' : ' '}] ${name[app.language]}`,
          names: [choice, name.es, name.en],
        })),
      ],
    }));
    if (!picked) return chosen;
    chosen = chosen.includes(picked)
      ? chosen.filter((choice) => choice !== picked)
      : [...chosen, picked];
    last = picked;
  }
}

export async function chooseValue(
  app: App,
  option: Option,
  value: OptionValue | undefined,
): Promise<OptionValue | undefined> {
  if (option.kind === 'list')
    return chooseSeveral(app, option, typeof value === 'object' && value ? value : []);
  return (await app.dialog()).choose(() => ({
    title: option.label[app.language],
    initial: value,
    items: optionValues(option).map((each) => ({
      value: each,
      label: showValue(app, option, each),
      names: [String(each)],
      // A number is picked by typing it, not its place in the list.
      key: option.kind === 'number' ? String(each ?? 0) : undefined,
    })),
  }));
}

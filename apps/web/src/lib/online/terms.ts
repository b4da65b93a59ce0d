import { type Language, listingOf, type Option, type OptionValue } from '@worldcraft/core';
import { type RoomInfo, unusedOnline } from '@worldcraft/core/online';
import { roomMessages } from './messages.ts';

type Term = readonly [label: string, value: string];

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

function duration(seconds: number, language: Language): string {
  const [unit, length] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return (seconds / length).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

function valueOf(option: Option, value: OptionValue | undefined, language: Language): string {
  const text = roomMessages[language].terms;
  if (option.kind === 'switch') return value ? text.yes : text.no;
  if (option.kind === 'number')
    return value === 0 && option.zero ? option.zero[language] : String(value ?? '');
  return [value]
    .flat()
    .map((choice) => option.choices[String(choice)]?.[language])
    .join(', ');
}

/** A room's options in words. They were chosen as "me" and "my rival", so those become names. */
export function termsOf(room: RoomInfo, friend: string, language: Language): Term[] {
  const text = roomMessages[language].terms;
  const listing = listingOf(room.game);
  const [inviter = '', rival = friend] = room.names;
  const hidden = [...unusedOnline(listing), ...(listing.duel?.own ?? [])];
  const terms = Object.entries(listing.options.fields).map(([name, option]): Term => {
    const [label, value] = [option.label[language], room.options[name]];
    if (value === 'guesser' || value === 'setter') return [text[value], inviter];
    if (value === 'me' || value === 'rival') return [label, value === 'me' ? inviter : rival];
    const shown = value === 'auto' ? room.language : value;
    return [label, hidden.includes(name) ? '' : valueOf(option, shown, language)];
  });
  const clock = room.clock ? duration(room.clock, language) : !room.options.seconds && text.noLimit;
  return [...terms, [text.clock, clock || ''] as const].filter(([, value]) => value !== '');
}

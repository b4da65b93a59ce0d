import { type Line, span, type Tone } from './text/span.ts';

interface Scenery {
  readonly tone: Tone;
  readonly art: string;
}

const WORLDS: readonly Scenery[] = [
  {
    tone: 'green',
    art: String.raw`
  \ | /          ,@@@,
 -- O --        @@@@@@@
  / | \    *     '@|@'
 ___*_____\|/______|____
 ,,\|/,,,,,,,,,,,,,,,,,,`,
  },
  {
    tone: 'cyan',
    art: String.raw`
   _\/_           |\
  //|\\           | \
    |      __    _|__\_
 _/^^^\_~~/^^\~~~\____/~
 ~~~~~~~~~~~~~~~~~~~~~~~`,
  },
  {
    tone: 'purple',
    art: String.raw`
         /\   *      *
    /\  /**\      /\
   /**\/    \  /\/**\
  /    \     \/  \   \
 /______\____/____\___\_`,
  },
  {
    tone: 'yellow',
    art: String.raw`
     _              .-.
  | | | _          (   )
  |_| |_|    __     '-'
 ___| |___.-'  '-.___.--
 . . . . . . . . . . . .`,
  },
  {
    tone: 'pink',
    art: String.raw`
       (  . ) (
      . ( * ) .
        /^^^\
      _/ ( ) \_
 ____/  ( ( )  \________`,
  },
  {
    tone: 'blue',
    art: String.raw`
  *     .:::::.   .    +
     .::'     '::.   *
 +  ::   ( @ )  ::
     '::.     .::'  .
   .    ':::::'   *`,
  },
];

/** A world's colour, which takes the accent's place for those who live there. */
export function worldTone(world: number): Tone {
  return WORLDS[world - 1]?.tone ?? 'accent';
}

/** A world's landscape: five lines of ASCII, 24 columns wide at most. */
export function worldArt(world: number): Line[] {
  const [, ...rows] = (WORLDS[world - 1]?.art ?? '').split('\n');
  return rows.map((row) => [span(row, { tone: worldTone(world) })]);
}

// The host's lesser controls, as data: the buttons, the keys and their help all come from here.
import type { QuizView } from '@worldcraft/core/quiz';
import { app } from '$lib/app.svelte.ts';
import { appearance, changeAppearance } from '$lib/storage/appearance.svelte.ts';
import { icons } from '$lib/ui/icons.ts';
import type { Controls } from './controls.svelte.ts';
import { hostIcons } from './icons.ts';
import { controlMessages } from './messages.ts';

const ADDED_SECONDS = 15;

export interface Tool {
  /** None is a letter from A to J, which are the teams' answers. */
  readonly key: string;
  readonly label: string;
  readonly icon: string;
  /** A tool that is of no use for the moment keeps its place, so that the others do not move. */
  readonly isOff?: boolean;
  readonly isOn?: boolean;
  use(): unknown;
}

function timingTools(controls: Controls, { phase, paused, question }: QuizView): Tool[] {
  const text = controlMessages[app.language];
  return [
    {
      key: 'P',
      label: text.pause,
      icon: paused ? hostIcons.play : hostIcons.pause,
      isOn: paused !== null,
      isOff: phase === 'lobby',
      use: () => controls.act({ kind: paused ? 'resume' : 'pause' }),
    },
    {
      key: 'T',
      label: text.addTime(ADDED_SECONDS),
      icon: hostIcons.time,
      isOff: controls.now.time === null,
      use: () => controls.act({ kind: 'add-time', seconds: ADDED_SECONDS }),
    },
    {
      key: 'S',
      label: text.skip,
      icon: hostIcons.skip,
      isOff: question === null,
      use: () => (controls.dialog = 'skip'),
    },
  ];
}

export function lockTool(controls: Controls, { locked }: QuizView): Tool {
  return {
    key: 'L',
    label: controlMessages[app.language].lock,
    icon: locked ? hostIcons.locked : hostIcons.unlocked,
    isOn: locked,
    use: () => controls.act({ kind: locked ? 'unlock' : 'lock' }),
  };
}

/** Those that act on a quiz that is played together. */
export function quizTools(controls: Controls, view: QuizView): Tool[] {
  const text = controlMessages[app.language];
  const { way } = controls.info;
  const opens = (dialog: Controls['dialog']) => (): unknown => (controls.dialog = dialog);
  const list = { key: 'N', label: text.list(way), icon: hostIcons.people, use: opens('pupils') };
  if (view.phase === 'over') return [list];
  const invite = { key: 'Q', label: text.invite, icon: hostIcons.qr, use: opens('invite') };
  return [
    ...timingTools(controls, view),
    list,
    ...(way === 'teams' ? [] : [invite, lockTool(controls, view)]),
    { key: 'X', label: text.end, icon: icons.flag, use: opens('end') },
  ];
}

export function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  else void document.documentElement.requestFullscreen();
}

/** Those that act on the projector. */
export function screenTools(controls: Controls): Tool[] {
  const text = controlMessages[app.language];
  const { sound } = appearance;
  return [
    {
      key: 'M',
      label: app.text.sound,
      icon: sound ? icons.loud : icons.mute,
      isOn: sound,
      use: () => {
        changeAppearance({ sound: !sound });
      },
    },
    {
      key: 'Z',
      label: text.fullScreen,
      icon: hostIcons.fullScreen,
      isOff: !document.fullscreenEnabled,
      use: toggleFullScreen,
    },
    { key: '?', label: text.keys, icon: icons.help, use: () => (controls.dialog = 'keys') },
  ];
}

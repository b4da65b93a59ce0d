/** Strokes on a grid of 24, which only the host's screen loads. */
export const hostIcons = {
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5v15L19 12z',
  time: 'M12 6a7.5 7.5 0 1 0 .01 0M9.5 2.5h5M12 10.5v6M9 13.5h6',
  skip: 'M5 5v14l10-7zM19 5v14',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  unlocked: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5',
  people: 'M9 4a4 4 0 1 0 .01 0M2 21a7 6 0 0 1 14 0M16.5 4.5a4 4 0 0 1 0 7M19 15.8a6 6 0 0 1 3 5.2',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.01M14 20v.01M19 19h1v1h-1z',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  leave: 'M10 4H4v16h6M15 7l5 5-5 5M20 12H9',
  crown: 'M4 19L2.5 7l5.5 4.5L12 4l4 7.5L21.5 7 20 19z',
};

/** Strokes on a grid of 24, which only online play loads. */
export const onlineIcons = {
  smile: 'M12 3a9 9 0 1 0 .01 0M8 14a4.5 4.5 0 0 0 8 0M9 9.5v.01M15 9.5v.01',
  bell: 'M4 17h16c-2-2-2-4-2-7a6 6 0 0 0-12 0c0 3 0 5-2 7zM10 21h4',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
};

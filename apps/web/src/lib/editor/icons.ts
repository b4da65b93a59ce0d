/** The editor's own, on the same grid of 24 as the site's. */
export const editorIcons = {
  redo: 'M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h5',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  preview: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0',
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.01',
  lineBreak: 'M20 5v6a3 3 0 0 1-3 3H5M9 10l-4 4 4 4',
  warning: 'M12 3a9 9 0 1 0 .01 0M12 7.5v5.5M12 16.5v.01',
  play: 'M7 4l13 8-13 8z',
};

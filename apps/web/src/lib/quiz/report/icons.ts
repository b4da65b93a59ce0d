import type { QuizWay } from '@worldcraft/core/quiz';

/** Strokes on a grid of 24. */
export const wayIcons: Record<QuizWay, string> = {
  live: 'M2 4h20M4 4v11h16V4M12 15v3M8 21l4-3 4 3M10.5 7.5v4l3.5-2z',
  friends:
    'M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 5.5 0 0 1 14 0M16 4.5a3.3 3.3 0 0 1 0 6M18.5 15a6 6 0 0 1 3.5 5',
  homework: 'M4 5h16v16H4zM4 9.5h16M8 3v4M16 3v4M9 15l2.2 2.2L15 13',
  teams:
    'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 4 5.5M17 6h3.5c0 4-1.5 5.5-4 5.5M12 15v5M8 20.5h8',
};

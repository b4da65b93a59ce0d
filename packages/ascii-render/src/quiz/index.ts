export { drawQuestion, drawReviewed } from './question.ts';
export { drawReveal } from './reveal.ts';
export { drawPodium, drawStandings } from './standings.ts';

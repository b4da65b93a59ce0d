export { default as List } from './OnlineList.svelte';
export { readSeats } from './seats.ts';

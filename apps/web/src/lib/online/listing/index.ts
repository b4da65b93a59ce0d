export { default as List } from './SeatList.svelte';
export { readSeats } from './seats.ts';

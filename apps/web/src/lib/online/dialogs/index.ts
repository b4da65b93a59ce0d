// A room's dialogs load together, on demand.
export { default as RulesDialog } from '$lib/table/RulesDialog.svelte';
export { default as PlayerDialog } from './PlayerDialog.svelte';
export { default as ReminderDialog } from './ReminderDialog.svelte';
export { default as ResignDialog } from './ResignDialog.svelte';
export { default as SeatDialog } from './SeatDialog.svelte';

<script lang="ts">
  import { FLEET, type Ship } from '@worldcraft/core/games/battleship';
  import { UNIT } from './geometry.ts';
  import ShipDrawing from './ShipDrawing.svelte';

  const { ship }: { ship: Ship } = $props();
</script>

<!-- A ship out of the water, one em to a cell. -->
<svg viewBox="0 0 {FLEET[ship] * UNIT} {UNIT}" style:width="{FLEET[ship]}em" aria-hidden="true">
  <ShipDrawing {ship} />
</svg>

<script lang="ts">
  import { optionColour } from '../../parts/options.ts';
  import Shape from '../../parts/Shape.svelte';
</script>

<!-- The options' shapes, dancing where there is nothing else to show. -->
<div>
  {#each { length: 6 }, index (index)}
    <span style:color={optionColour(index)} style:--index={index}><Shape {index} /></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.4em;
    justify-content: center;
    font-size: min(3.2em, 10vw);
  }

  span {
    animation: hop 2s ease-in-out calc(var(--index) * 0.12s) infinite;
  }

  @keyframes hop {
    15% {
      translate: 0 -0.4em;
      rotate: 12deg;
    }

    30% {
      translate: 0;
      rotate: 0deg;
    }
  }
</style>

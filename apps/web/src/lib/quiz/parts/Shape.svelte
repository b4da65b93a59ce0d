<script lang="ts" module>
  /** Triangle, diamond, circle, square, star, heart, cross, moon, bolt and drop. */
  const PATHS = [
    'M12 3l10 18H2z',
    'M12 1.5L22.5 12 12 22.5 1.5 12z',
    'M12 2.5a9.5 9.5 0 1 0 .01 0z',
    'M3.5 3.5h17v17h-17z',
    'M12 2l3 7 7.5.6-5.7 5 1.7 7.4-6.5-4-6.5 4 1.7-7.4-5.7-5L9 9z',
    'M12 21.5l-8.5-9A5.6 5.6 0 0 1 12 5.5a5.6 5.6 0 0 1 8.5 7z',
    'M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z',
    'M21.5 15A10 10 0 1 1 9 2.5 10 10 0 0 0 21.5 15z',
    'M14.5 1.5L4 14h6.5l-1 8.5L20 10h-6.5z',
    'M12 1.5l6.2 9a7.5 7.5 0 1 1-12.4 0z',
  ];
</script>

<script lang="ts">
  /** An option's shape, in the colour of the text. Its letter is what names it. */
  const { index, size = '1em' }: { index: number; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" style:width={size} style:height={size} aria-hidden="true">
  <path d={PATHS[index]} />
</svg>

<style>
  svg {
    flex: none;
    fill: currentcolor;
    stroke: currentcolor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>

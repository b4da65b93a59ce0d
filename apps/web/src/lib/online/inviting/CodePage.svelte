<script lang="ts">
  import { app } from '$lib/app.svelte.ts';
  import Title from '$lib/ui/Title.svelte';
  import { codeMessages } from './code-messages.ts';
  import CodeForm from './CodeForm.svelte';

  /** Where a projector sends a class. It has nothing else to press, and little to load. */
  const text = $derived(codeMessages[app.language].haveCode);
</script>

<Title {text} />
<section class="panel stack">
  <h1>{text}</h1>
  <CodeForm typed="" />
</section>

<style>
  section {
    max-width: 28rem;
    margin: clamp(1rem, 12vh, 6rem) auto 0;
  }
</style>

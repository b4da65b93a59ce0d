<script lang="ts">
  import { describeOffer, type GuestOffer } from '@worldcraft/core/players';
  import { tick } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Modal from '$lib/ui/Modal.svelte';

  let asked: { offer: GuestOffer; resolve(accepted: boolean | undefined): void } | undefined =
    $state.raw();

  /** Asks about a guest's games. Resolves to the answer, or to nothing if the dialog is closed. */
  export async function ask(offer: GuestOffer): Promise<boolean | undefined> {
    const accepted = await new Promise<boolean | undefined>(
      (resolve) => (asked = { offer, resolve }),
    );
    asked = undefined;
    await tick();
    return accepted;
  }
</script>

{#if asked}
  {const offer = $derived(asked.offer)}
  {const text = $derived(describeOffer(offer, app.language))}
  <Modal title={text.title} onclose={() => asked?.resolve(undefined)}>
    <p>{text.question}</p>
    <div class="cluster">
      {#each [true, false] as answer (answer)}
        {const usual = $derived(answer === offer.isPlaying)}
        <!-- svelte-ignore a11y_autofocus -->
        <button
          class={['button', { primary: usual }]}
          autofocus={usual}
          onclick={() => asked?.resolve(answer)}
        >
          {answer ? text.yes : text.no}
        </button>
      {/each}
    </div>
  </Modal>
{/if}

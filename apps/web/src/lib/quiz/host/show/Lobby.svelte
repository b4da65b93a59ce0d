<script lang="ts">
  import type { QuizView } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import { roomDialogMessages } from '$lib/online/dialogs/messages.ts';
  import { invitingMessages } from '$lib/online/inviting/messages.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { drawQr } from '$lib/ui/qr.ts';
  import { joinAddress } from '../address.ts';
  import type { Controls } from '../controls/controls.svelte.ts';
  import { hostIcons } from '../controls/icons.ts';
  import { hostMessages } from '../messages.ts';
  import Fitted from './Fitted.svelte';
  import { showMessages } from './messages.ts';
  import Names from './Names.svelte';
  import Shapes from './Shapes.svelte';

  const { controls, view }: { controls: Controls; view: QuizView } = $props();
  const { url, code } = $derived(controls.now);
  const { players } = $derived(controls);
  const text = $derived(showMessages[app.language]);
  const shared = $derived(hostMessages[app.language]);
</script>

{#if view.teams}
  <Fitted>
    <div class="teams"><Names {players} /></div>
    <p class="count">{text.teamsHow}</p>
    <p class="muted hint">{text.teamsKeys}</p>
  </Fitted>
{:else}
  {const { place, isLocal } = $derived(joinAddress(controls.now))}
  <div class="ticket">
    <div class="steps">
      <p>{text.goTo}</p>
      <p class="place" translate="no" style:--length={place.length}>{place}</p>
      <p>{text.typeCode}</p>
      <p class="code" translate="no" data-code>{code}</p>
    </div>
    <div class="qr">
      {#await drawQr(url) then { size, path }}
        <svg
          viewBox="0 0 {size} {size}"
          role="img"
          aria-label={roomDialogMessages[app.language].qr}
        >
          <path d={path} />
        </svg>
      {/await}
    </div>
  </div>
  {#if isLocal}<p class="local">{invitingMessages[app.language].local}</p>{/if}
  <p class="count" role="status">
    {players.length > 0 ? shared.joined(players.length) : text.waiting}
    {#if view.locked}<span><Icon path={hostIcons.locked} />{shared.locked}</span>{/if}
  </p>
  <Fitted>
    {#if players.length > 0}<div class="names"><Names {players} /></div>{:else}<Shapes />{/if}
  </Fitted>
{/if}

<style>
  .ticket {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    width: min(100%, 46em);
    margin: 0 auto;
    overflow: hidden;
    border-radius: 1.2em;
    background: var(--chalk);
    box-shadow: 0 0.3em 0 var(--maple);
    color: var(--soot);
  }

  .steps {
    container-type: inline-size;
    display: grid;
    flex: 1 1 16em;
    align-content: center;
    padding: 0.5em;
    font-size: 1.15em;
    text-align: center;
  }

  .place {
    margin-bottom: 0.15em;
    font: 600 min(2.1em, 160cqi / var(--length)) / 1.2 var(--mono);
  }

  .code {
    color: #4a2fb5;
    font: 600 min(4.8em, 22cqi) / 1 var(--mono);
    letter-spacing: 0.08em;
  }

  .qr {
    width: 13.5em;
    aspect-ratio: 1;
    background: #fff;
    shape-rendering: crispedges;
  }

  .local {
    align-self: center;
    padding: 0.3em 0.9em;
    border-radius: 1em;
    background: var(--shadow);
    color: var(--gold);
    font-size: max(0.75em, 0.8125rem);
    text-align: center;
  }

  .count,
  .count span {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: center;
    justify-content: center;
  }

  .count {
    font: 700 1.4em var(--display);
    text-align: center;
  }

  .count span {
    gap: 0.3em;
    color: var(--gold);
    font: 700 0.7em var(--text);
  }

  .hint {
    text-align: center;
  }

  .names {
    flex: 1;
    font-size: 2em;
  }

  .teams {
    margin-bottom: 0.5em;
    font-size: min(3.2em, 8vw);
  }
</style>

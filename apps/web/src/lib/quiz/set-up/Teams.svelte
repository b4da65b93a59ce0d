<script lang="ts">
  import { explainQuizProblem, TEAM_COUNTS } from '@worldcraft/core/quiz';
  import { tick } from 'svelte';
  import { app } from '$lib/app.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import type { QuizForm } from './form.svelte.ts';
  import { setUpMessages } from './messages.ts';
  import type { Opener } from './opener.svelte.ts';

  const { form, refusal }: { form: QuizForm; refusal: Opener['refusal'] } = $props();
  const text = $derived(setUpMessages[app.language]);
  const { teams, choices } = $derived(form);
  let group: HTMLElement | undefined = $state();

  function problemsOf(team: number): string[] {
    if (refusal?.place !== team) return [];
    const { problem } = refusal;
    return [
      problem.code === 'name-taken' ? text.teamTaken : explainQuizProblem(problem, app.language),
    ];
  }

  /** The button that was pressed may be gone, so the focus moves to a name. */
  async function setTeams(names: readonly string[], focused: number): Promise<void> {
    choices.teams = names.map((name, team) => (name === text.teamNames[team] ? null : name));
    await tick();
    const field = group?.querySelectorAll('input')[Math.min(focused, names.length - 1)];
    field?.focus();
    field?.select();
  }

  function add(): void {
    const spare = text.teamNames.find((name) => !teams.includes(name));
    void setTeams([...teams, spare ?? ''], teams.length);
  }

  function remove(team: number): void {
    const others = teams.filter((_, index) => index !== team);
    void setTeams(others, team);
  }
</script>

<fieldset bind:this={group}>
  <legend class="visually-hidden">{text.teams}</legend>
  {#each teams as name, team (team)}
    <div class="team">
      <Field
        label={text.team(team + 1)}
        autocapitalize="words"
        problems={problemsOf(team)}
        bind:value={() => name, (typed) => (choices.teams[team] = typed)}
      />
      {#if teams.length > TEAM_COUNTS.min}
        <button
          type="button"
          class="button quiet"
          aria-label={text.removeTeam(team + 1)}
          onclick={() => remove(team)}
        >
          <Icon path={icons.close} />
        </button>
      {/if}
    </div>
  {/each}
  {#if teams.length < TEAM_COUNTS.max}
    <button type="button" class="button" onclick={add}>
      <Icon path={icons.plus} />{text.addTeam}
    </button>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.25rem 0.75rem;
    align-items: start;
  }

  .team {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }

  /* Level with the fields, under their labels. */
  button {
    margin-top: calc(1.45rem + 0.4rem);
  }

  @media (width < 31rem) {
    fieldset > button {
      margin-top: 0.25rem;
    }
  }
</style>

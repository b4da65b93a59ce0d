<script lang="ts">
  import type { AskedQuestion } from '@worldcraft/core/quiz';
  import type { Team, TeamAnswers } from './team-answers.svelte.ts';
  import TeamCard from './TeamCard.svelte';

  interface Props {
    answers: TeamAnswers;
    teams: readonly Team[];
    question: AskedQuestion;
    isOpen: boolean;
  }

  const { answers, teams, question, isOpen }: Props = $props();
  let row: HTMLElement | undefined = $state();

  /** After the last team's field the keys are the projector's again. */
  function leaveField(index: number): void {
    const fields = row?.querySelectorAll('input');
    fields?.[index]?.blur();
    fields?.[index + 1]?.focus();
  }
</script>

<div bind:this={row}>
  {#each teams as team, index (team.seat)}
    <TeamCard {answers} {team} {index} {question} {isOpen} ondone={() => leaveField(index)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.4em;
  }
</style>

<script lang="ts">
  import { answerLetter, MAX_TEXT, readAnswer } from '@worldcraft/core/questions';
  import { type AskedQuestion, explainQuizProblem } from '@worldcraft/core/quiz';
  import { app } from '$lib/app.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import { icons } from '$lib/ui/icons.ts';
  import { optionColour } from '../../parts/options.ts';
  import Shape from '../../parts/Shape.svelte';
  import { showMessages } from '../show/messages.ts';
  import type { Team, TeamAnswers } from './team-answers.svelte.ts';

  interface Props {
    answers: TeamAnswers;
    team: Team;
    index: number;
    question: AskedQuestion;
    isOpen: boolean;
    /** Moves on from this team's field. */
    ondone: () => void;
  }

  /** Where the host enters a team's answer, and where the team then sees how it went. */
  const { answers, team, index, question, isOpen, ondone }: Props = $props();
  const text = $derived(showMessages[app.language]);
  const id = $props.id();
  const { result } = $derived(team);
  const options = $derived(question.answers.length);
  const problem = $derived(answers.problemOf(team));
  const isFirst = $derived(index === 0);

  /** A field also loses the focus while it is being removed, when no state may change. */
  function enterSoon(): void {
    queueMicrotask(() => void answers.enter(team));
  }

  /** The focus does not wait for the store, or a quick typist's next answer would land here. */
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = answers.textOf(team);
    if (typed.trim() === '' || readAnswer(typed, question).ok) ondone();
    else void answers.enter(team);
  }
</script>

<div
  class={[
    'team',
    { current: isOpen && options > 0 && answers.current === index },
    { right: result?.right === true, wrong: result?.right === false },
  ]}
  role="group"
  aria-labelledby={id}
>
  <p class="name">
    {#if isOpen && options > 0}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
    <bdi {id}>{team.name}</bdi>
    {#if isOpen && team.given}<Icon path={icons.check} size="1em" />{/if}
  </p>
  {#if !isOpen}
    <p class="given">{result?.given.replaceAll(options > 0 ? ',' : ' ', ' ') ?? text.noAnswer}</p>
    {#if result && result.right !== null}
      <p class="result pops">
        <Icon path={result.right ? icons.check : icons.close} />
        <span class={{ 'visually-hidden': result.points > 0 }}>
          {result.right ? text.right : text.wrong}
        </span>
        {#if result.points > 0}+{result.points.toLocaleString(app.language)}{/if}
      </p>
    {/if}
  {:else if options > 0}
    <div class="options" style:--across={options > 4 ? Math.ceil(options / 2) : options}>
      {#each question.answers.keys() as option (option)}
        {const letter = $derived(answerLetter(option))}
        {const place = $derived(answers.lettersOf(team).indexOf(letter) + 1)}
        {const isPlaced = $derived(question.type === 'order' && place > 0)}
        <button
          style:--colour={optionColour(option)}
          aria-label={isPlaced ? `${letter}: ${place}` : letter}
          aria-pressed={place > 0}
          onclick={() => answers.pick(team, letter)}
        >
          {#if question.type !== 'order'}<Shape index={option} size="0.7em" />{/if}{letter}
          {#if isPlaced}<small>{place}</small>{/if}
        </button>
      {/each}
    </div>
  {:else}
    <form onsubmit={submit}>
      <input
        class="input"
        aria-labelledby={id}
        aria-invalid={problem !== undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        maxlength={MAX_TEXT}
        value={answers.textOf(team)}
        oninput={({ currentTarget }) => answers.type(team, currentTarget.value)}
        onblur={enterSoon}
        {@attach (field) => void (isFirst && field.focus())}
      />
    </form>
  {/if}
  {#if problem}<p class="problem" role="alert">{explainQuizProblem(problem, app.language)}</p>{/if}
</div>

<style>
  .team {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    align-content: start;
    padding: 0.3em 0.35em 0.35em;
    border-radius: 0.7em;
    background: var(--shadow);
    text-align: center;
  }

  .current {
    box-shadow: 0 0 0 0.14em var(--gold);
  }

  .right {
    background: var(--mint);
    color: var(--soot);
  }

  .name,
  .result {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-weight: 700;
  }

  bdi,
  .given {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  kbd {
    color: var(--gold);
    font: 600 0.8em var(--mono);
  }

  .result {
    --delay: 0.6s;

    font-size: 1.15em;
  }

  .wrong .result,
  .problem {
    color: var(--rose);
  }

  .problem {
    font-size: max(0.65em, 0.75rem);
  }

  .options {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 0.12em;
  }

  button {
    display: flex;
    gap: 0.12em;
    align-items: center;
    justify-content: center;
    min-height: max(1.75em, 1.75rem);
    border: 0.08em solid;
    border-radius: 0.4em;
    color: var(--colour);
    font-size: 0.9em;
    font-weight: 700;
  }

  button[aria-pressed='true'] {
    border-color: var(--colour);
    background: var(--colour);
    color: var(--soot);
  }

  small {
    align-self: start;
    font-size: 0.65em;
  }

  .input {
    background: var(--chalk);
    color: var(--soot);
    caret-color: currentcolor;
    font-family: var(--text);
  }
</style>

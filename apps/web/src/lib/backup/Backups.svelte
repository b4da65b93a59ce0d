<script lang="ts">
  import {
    type Backup,
    type BackupProblem,
    describeCounts,
    describeRestoration,
    explainBackupProblem,
    LARGEST_BACKUP,
    makeBackup,
    previewRestore,
    readBackup,
    type Restoration,
    restoreBackup,
  } from '@worldcraft/core/backup';
  import { app } from '$lib/app.svelte.ts';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { download, DOWNLOAD_ICON } from '$lib/ui/download.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { texts } from './messages.ts';

  const UPLOAD_ICON = 'M12 15V4M7 8l5-5 5 5M5 20h14';

  /** Told through a function, so that it follows a change of language. */
  interface Report {
    readonly tone: 'good' | 'bad';
    readonly tell: () => string;
  }

  const { onrestored }: { onrestored: () => Promise<void> } = $props();
  const text = $derived(texts[app.language]);
  let busy = $state(false);
  let report: Report | undefined = $state.raw();
  let offer: { backup: Backup; preview: Restoration } | undefined = $state.raw();

  const done = (tell: () => string): Report => ({ tone: 'good', tell });
  const failed = (why: () => string): Report => ({
    tone: 'bad',
    tell: () => `${why()} ${text.unchanged}`,
  });
  const refused = (problem: BackupProblem): Report =>
    failed(() => explainBackupProblem(problem, app.language));

  /** What a restore adds to the page can push the report off the screen. */
  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }

  async function run(work: () => Promise<Report | undefined>): Promise<void> {
    if (busy) return;
    [busy, report] = [true, undefined];
    try {
      report = await work();
    } finally {
      busy = false;
    }
  }

  async function save(): Promise<Report> {
    const made = await app.attempt(() => makeBackup(app.arcade));
    if (!made) return failed(() => text.notMade);
    if (!made.ok) return refused(made.problem);
    const { name, bytes, counts, leftOut } = made.value;
    download(name, bytes, 'application/json');
    const gaps = (): string => (leftOut.length > 0 ? ` ${text.leftOut(leftOut.length)}` : '');
    return done(() => text.downloaded(describeCounts(counts, app.language)) + gaps());
  }

  async function open(file: File): Promise<Report | undefined> {
    if (file.size > LARGEST_BACKUP) return refused({ code: 'backup-too-big', params: {} });
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return failed(() => text.unreadable);
    const backup = await readBackup(new Uint8Array(bytes));
    if (!backup.ok) return refused(backup.problem);
    const preview = await app.attempt(() => previewRestore(app.arcade, backup.value));
    if (!preview || !app.keepsData) return failed(() => text.notRestored);
    if (!preview.changed) return done(() => describeRestoration(preview, app.language));
    offer = { backup: backup.value, preview };
    return undefined;
  }

  async function restore(backup: Backup): Promise<Report> {
    const restoration = await app.attempt(() => restoreBackup(app.arcade, backup));
    if (!restoration) return failed(() => text.notRestored);
    await app.followSettings();
    await onrestored();
    return done(() => describeRestoration(restoration, app.language));
  }
</script>

<section class="panel stack" id="backup">
  <h2>{text.title}</h2>
  <p class="muted">{text.about}</p>
  <div class="cluster">
    <button class="button" aria-disabled={busy} onclick={() => run(save)}>
      <Icon path={DOWNLOAD_ICON} />{text.download}
    </button>
    <FileButton {busy} onchoose={(file) => run(() => open(file))}>
      <Icon path={UPLOAD_ICON} />{text.choose}
    </FileButton>
  </div>
  <div class="report" aria-live="polite">
    {#if busy}<p>{text.working}</p>{:else if report}<p class={report.tone} {@attach reveal}>
        {report.tell()}
      </p>{/if}
  </div>
</section>

{#if offer}
  {const { backup, preview } = $derived(offer)}
  <Confirm
    action={text.restore}
    question="{describeRestoration(preview, app.language, { preview: true })} {text.nothingLost}"
    onconfirm={() => run(() => restore(backup))}
    onclose={() => (offer = undefined)}
  />
{/if}

<style>
  section {
    --gap: 0.75rem;
  }

  .report:not(:has(p)) {
    position: absolute;
  }

  .report p {
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    scroll-margin: 2rem;
  }

  .report .good {
    background: var(--good-soft);
    color: var(--good);
  }

  .report .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>

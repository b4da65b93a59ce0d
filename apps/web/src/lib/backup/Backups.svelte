<script lang="ts">
  import {
    type Backup,
    backupMessages,
    type BackupProblem,
    describeCounts,
    describeMatches,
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
  import { download, DOWNLOAD_ICON } from '$lib/ui/download.ts';
  import FileButton from '$lib/ui/FileButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { backupPanelMessages } from './messages.ts';
  import RestoreOffer from './RestoreOffer.svelte';

  const UPLOAD_ICON = 'M12 15V4M7 8l5-5 5 5M5 20h14';

  /** How long work may hold the page before it lets the progress bar be drawn. */
  const PAINT_MS = 100;

  type Task = 'working' | 'checking' | 'restoring';

  /** Told through a function, so that it follows a change of language. */
  interface Report {
    readonly tone: 'good' | 'bad';
    readonly tell: () => string;
  }

  const { onrestored }: { onrestored: () => Promise<void> } = $props();
  const text = $derived({ ...backupMessages[app.language], ...backupPanelMessages[app.language] });
  let task: Task | undefined = $state();
  /** From 0 to 1, where that is known. */
  let progress: number | undefined = $state();
  const busy = $derived(task !== undefined);
  let report: Report | undefined = $state.raw();
  let offer: { backup: Backup; preview: Restoration } | undefined = $state.raw();

  const done = (tell: () => string): Report => ({ tone: 'good', tell });
  const failed = (why: () => string): Report => ({
    tone: 'bad',
    tell: () => `${why()} ${backupMessages[app.language].unchanged}`,
  });
  const refused = (problem: BackupProblem): Report =>
    failed(() => explainBackupProblem(problem, app.language));

  /** What a restore adds to the page can push the report off the screen. */
  function reveal(element: HTMLElement): void {
    element.scrollIntoView({ block: 'nearest' });
  }

  async function run(next: Task, work: () => Promise<Report | undefined>): Promise<void> {
    if (busy) return;
    [task, progress, report] = [next, undefined, undefined];
    try {
      report = await work();
    } finally {
      task = undefined;
    }
  }

  /** In whole percents, as each change is drawn. */
  function showProgress(done: number): void {
    progress = Math.floor(100 * done) / 100;
  }

  let paintedAt = 0;
  async function onProgress(done: number): Promise<void> {
    showProgress(done);
    if (performance.now() - paintedAt < PAINT_MS) return;
    // Timers are slowed in a hidden tab, which has nothing to draw.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
    paintedAt = performance.now();
  }

  async function save(): Promise<Report> {
    const made = await app.attempt(() => makeBackup(app.arcade, { onlyBegun: true }));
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
    const backup = await readBackup(new Uint8Array(bytes), { onProgress });
    if (!backup.ok) return refused(backup.problem);
    const preview = await app.attempt(() => previewRestore(app.arcade, backup.value));
    if (!preview || !app.keepsData) return failed(() => text.notRestored);
    if (!preview.changed) return done(() => describeRestoration(preview, app.language));
    offer = { backup: backup.value, preview };
    return undefined;
  }

  async function restore(backup: Backup, join: readonly string[]): Promise<Report> {
    const restoration = await app.attempt(() =>
      restoreBackup(app.arcade, backup, { join, onProgress: showProgress }),
    );
    if (!restoration) return failed(() => text.notRestored);
    await app.followSettings();
    await onrestored();
    return done(() =>
      [
        describeRestoration(restoration, app.language),
        ...describeMatches(restoration, app.language),
      ].join(' '),
    );
  }
</script>

<section class="panel stack" id="backup">
  <h2>{text.title}</h2>
  <p class="muted">{text.about}</p>
  <div class="cluster">
    <button class="button" aria-disabled={busy} onclick={() => run('working', save)}>
      <Icon path={DOWNLOAD_ICON} />{text.download}
    </button>
    <FileButton {busy} onchoose={(file) => run('checking', () => open(file))}>
      <Icon path={UPLOAD_ICON} />{text.choose}
    </FileButton>
  </div>
  <div class="report" aria-live="polite">
    {#if task}<p>
        <label>
          {text[task]}{#if progress === undefined}<progress></progress>{:else}<progress
              value={progress}
            ></progress>{/if}
        </label>
      </p>{:else if report}<p class={report.tone} {@attach reveal}>
        {report.tell()}
      </p>{/if}
  </div>
</section>

{#if offer}
  {const { backup, preview } = $derived(offer)}
  <RestoreOffer
    {backup}
    {preview}
    onconfirm={(join) => run('restoring', () => restore(backup, join))}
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

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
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

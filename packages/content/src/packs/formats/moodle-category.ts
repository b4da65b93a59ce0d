/** The last part of a path such as `$course$/top/Maps`. Moodle doubles a slash that is part of a name. */
export function categoryIn(path: string): string | null {
  const name = path.split(/(?<!\/)\/(?!\/)/).at(-1) ?? '';
  return (
    name
      .trim()
      .replaceAll('//', '/')
      .replace(/^\$\w+\$$|^top$/, '') || null
  );
}

/** Copies a field's text, and says whether it could. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
    return document.execCommand('copy');
  }
}

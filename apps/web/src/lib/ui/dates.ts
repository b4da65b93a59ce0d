export function dateAndTime(instant: string, language: string): string {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

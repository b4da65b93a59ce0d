// It runs only while the pages are prerendered.
import type { Handle } from '@sveltejs/kit';

// A chat app reads the page without running it, and so knows neither the room nor the language.
const TITLE = 'Play with me · Juega conmigo';
const DESCRIPTION =
  'You are invited to a game, with no account. Te invitan a una partida, sin cuenta.';

const PREVIEW = `<title>${TITLE}</title>
    <meta name="description" content="${DESCRIPTION}" />
    <meta property="og:title" content="${TITLE}" />
    <meta property="og:description" content="${DESCRIPTION}" />
    <meta property="og:site_name" content="WorldCraft Arcade" />`;

/** Gives an invitation's page its own preview. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) =>
      event.route.id === '/join' ? html.replace(/<title>.*?<\/title>\s*<meta.*?>/s, PREVIEW) : html,
  });

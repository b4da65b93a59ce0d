import type { en } from './en.ts';

export const es: typeof en = {
  skip: 'Saltar al contenido',
  site: 'Sitio',
  otherLanguage: 'English',
  dark: 'Tema oscuro',
  sound: 'Sonido',
  profile: 'Perfil',
  guest: 'Invitado',
  close: 'Cerrar',
  cancel: 'Cancelar',
  menu: 'Menú',
  quit: 'Salir',
  play: 'Jugar',
  rules: 'Cómo se juega',
  register: 'Registrarse',
  daily: 'Reto del día',
  resume: 'Continuar',
  standing: (world, level) => `Mundo ${world} · Nivel ${level}`,
  moves: (count) => (count === 1 ? '1 jugada' : `${count} jugadas`),
  home: {
    title: '¿A qué jugamos?',
    greeting: (name) => (name ? `Hola, ${name}` : 'Sin cuenta y sin anuncios'),
    games: 'Juegos',
    daily: 'Un código, una palabra y diez preguntas',
    solver: 'Consejero',
    packs: 'Tus preguntas',
    unfinished: 'Dejaste una partida a medias',
    more: (count) => `${count} más en tu perfil`,
    join: 'Regístrate para tener tu propio mundo y tu nivel.',
    privacy: 'Tus partidas se quedan en este dispositivo y funcionan sin conexión.',
  },
  goodbye: {
    title: '¡Gracias por jugar!',
    body: 'Adiós y hasta pronto. Tus partidas quedan guardadas en este dispositivo.',
    back: 'Volver a los juegos',
  },
  error: {
    missing: 'Esta página no existe',
    broken: 'Algo salió mal',
    advice: 'Tus partidas guardadas están a salvo.',
  },
  update: { ready: 'Hay una versión nueva. Tu partida se conserva.', accept: 'Actualizar' },
  storage: {
    blocked:
      'Este navegador no permite guardar. Puedes jugar, pero las partidas nuevas se perderán al cerrar la pestaña.',
    full: 'No queda espacio en este dispositivo, así que las jugadas nuevas no se guardan. Puedes seguir jugando.',
    newer:
      'Hay datos de una versión más nueva, que siguen intactos. Hasta que actualices, puede que tus partidas no se guarden.',
    damaged: 'Algo de lo guardado está dañado y se ha apartado. Lo demás sigue intacto.',
    forked: 'Esta partida también siguió en otra pestaña. Se han guardado las dos.',
  },
};

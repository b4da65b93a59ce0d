import type { Localised } from '@worldcraft/core';

const en = {
  how: [
    'Drag each ship onto the sea, or tap it and then tap its first cell. Rotate (the R key) turns it, and Shuffle places the whole fleet.',
    'To shoot, tap a cell of the rival fleet, or use the arrows and Enter.',
  ],
  shoot: 'Choose where to shoot',
  place: (ship: string): string => `Place the ${ship}`,
  ready: 'Your fleet is ready. Tap a ship to move it',
  placing: 'This fleet is still being placed',
  own: 'Your fleet',
  rival: 'Rival fleet',
  ships: 'Ships',
  rotate: 'Rotate',
  shuffle: 'Shuffle',
  drop: 'Place',
  start: 'Start',
  placed: 'placed',
  sunk: 'sunk',
  afloat: 'afloat',
  hit: 'hit',
  miss: 'miss',
  hits: 'Hit',
  across: 'across',
  down: 'down',
  blocked: 'does not fit here',
};

const es: typeof en = {
  how: [
    'Arrastra cada barco al mar, o tócalo y luego toca su primera casilla. Girar (tecla R) cambia su sentido, y Al azar coloca toda la flota.',
    'Para disparar, toca una casilla de la flota rival, o usa las flechas y Enter.',
  ],
  shoot: 'Elige dónde disparar',
  place: (ship) => `Coloca el ${ship}`,
  ready: 'Flota lista. Toca un barco para moverlo',
  placing: 'Esta flota aún se está colocando',
  own: 'Tu flota',
  rival: 'Flota rival',
  ships: 'Barcos',
  rotate: 'Girar',
  shuffle: 'Al azar',
  drop: 'Poner',
  start: 'Empezar',
  placed: 'colocado',
  sunk: 'hundido',
  afloat: 'a flote',
  hit: 'tocado',
  miss: 'agua',
  hits: 'Tocado',
  across: 'horizontal',
  down: 'vertical',
  blocked: 'aquí no cabe',
};

export const battleshipMessages: Localised<typeof en> = { es, en };

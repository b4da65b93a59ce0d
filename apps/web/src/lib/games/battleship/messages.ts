import type { Localised } from '@worldcraft/core';

const en = {
  shoot: 'Choose where to shoot',
  place: (ship: string): string => `Place the ${ship}`,
  ready: 'Your fleet is ready. Tap a ship to move it',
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
  shoot: 'Elige dónde disparar',
  place: (ship) => `Coloca el ${ship}`,
  ready: 'Flota lista. Toca un barco para moverlo',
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

export const texts: Localised<typeof en> = { es, en };

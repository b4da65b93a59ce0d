import type { Localised } from '../../kit/messages.ts';

const en = {
  animals:
    'Otter Panda Koala Tiger Fox Owl Dolphin Penguin Falcon Lynx Rabbit Turtle Zebra Llama Gecko Puffin Badger Toucan Jaguar Lemur Robin Bison Octopus Dragon',
  qualities:
    'Brave Swift Happy Clever Kind Bright Lucky Jolly Mighty Calm Cosmic Sunny Bold Daring Gentle Nimble Merry Noble Super Magic',
  nickname: (animal: string, quality: string) => `${quality} ${animal}`,
};

// Each quality has one form for both genders.
const es: typeof en = {
  animals:
    'Nutria Panda Koala Tigre Búho Delfín Pingüino Halcón Lince Tortuga Cebra Llama Tucán Jaguar Lémur Bisonte Pulpo Dragón Ardilla Colibrí Puma Cóndor Jirafa Castor',
  qualities:
    'Valiente Veloz Feliz Genial Amable Brillante Alegre Audaz Ágil Fuerte Estelar Sonriente Tenaz Sagaz Noble Gentil Polar Elegante Radiante Leal',
  nickname: (animal, quality) => `${animal} ${quality}`,
};

export const nicknameMessages: Localised<typeof en> = { es, en };

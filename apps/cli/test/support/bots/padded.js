// A rock-paper-scissors bot whose every reply is padded with spaces to LENGTH, and ends with ENDING.
import process from 'node:process';
import { createInterface } from 'node:readline';

const { LENGTH, ENDING } = process.env;

for await (const line of createInterface({ input: process.stdin }))
  process.stdout.write((line === 'go' ? 'rock' : 'ok').padEnd(Number(LENGTH)) + ENDING);

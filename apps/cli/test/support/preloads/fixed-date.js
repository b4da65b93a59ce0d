// Sets the clock to the instant in NOW, from which it runs on.
import process from 'node:process';

const realNow = Date.now;
const shift = Date.parse(process.env.NOW) - realNow();
Date.now = () => realNow() + shift;

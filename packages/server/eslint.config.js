export { default } from '@worldcraft/config/eslint';

import {
  exportPack,
  packTemplate,
  readPack,
  writeClassTable,
  writeReport,
} from '@worldcraft/content/packs';

/** Reading and writing files, which can take seconds. Only the worker loads the parsers. */
export const jobs = { readPack, exportPack, packTemplate, writeReport, writeClassTable };

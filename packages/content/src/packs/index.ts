export {
  EXPORT_FORMATS,
  type ExportedPack,
  type ExportFormat,
  exportPack,
  packTemplate,
} from './export/write.ts';
export {
  classTableFileName,
  MARKS_FORMATS,
  type MarksFile,
  type MarksFormat,
  reportFileName,
  writeClassTable,
  writeReport,
} from '../marks/write.ts';
export { explainExportWarning } from './export/messages.ts';
export { packToKeep } from './keeping.ts';
export { letterOf } from './labels.ts';
export { explainPackProblem } from './messages.ts';
export { describeColumnRole, explainPackNotice } from './notice-messages.ts';
export { readPack } from './read.ts';
export {
  COLUMN_ROLES,
  type ColumnRole,
  KEY_STYLES,
  type KeyStyle,
  MAX_PACK_BYTES,
  type PackChoices,
  type PackNotice,
  type PackProblem,
  type ReadPack,
  type SkipCode,
  type Skipped,
  type TableLayout,
} from './types.ts';

import { translationFileProblemMessages } from './translation-file-problems'

export const translationFileMessages = {
  ...translationFileProblemMessages,
  'translationFile.title': { es: 'Traducir con archivos', en: 'Translate with files' },
  'translationFile.export.title': { es: 'Exportar', en: 'Export' },
  'translationFile.export.help': {
    es: 'Descarga los textos de este filtro sin traducir o por revisar en {target, select, es {español} other {inglés}}. XLIFF es para programas de traducción; CSV, para hojas de cálculo.',
    en: 'Download this filter’s texts that are missing or outdated in {target, select, es {Spanish} other {English}}. XLIFF is for translation tools; CSV, for spreadsheets.',
  },
  'translationFile.export.xliff': { es: 'Descargar XLIFF', en: 'Download XLIFF' },
  'translationFile.export.csv': { es: 'Descargar CSV', en: 'Download CSV' },
  'translationFile.export.nothing': {
    es: 'Con este filtro no hay nada por traducir.',
    en: 'Nothing needs translating with this filter.',
  },
  'translationFile.export.parts': {
    es: '{parts, plural, one {Se descargó el archivo.} other {Se descargó el archivo {part} de #.}}',
    en: '{parts, plural, one {The file was downloaded.} other {Downloaded file {part} of #.}}',
  },
  'translationFile.export.next': { es: 'Descargar el archivo {part}', en: 'Download file {part}' },
  'translationFile.import.title': { es: 'Importar', en: 'Import' },
  'translationFile.import.help': {
    es: 'Elige el archivo ya traducido. Verás qué cambia antes de guardar.',
    en: 'Choose the translated file. You’ll see what changes before saving.',
  },
  'translationFile.import.choose': { es: 'Elegir archivo', en: 'Choose a file' },
  'translationFile.working': { es: 'Un momento…', en: 'One moment…' },
  'translationFile.import.refused': {
    es: 'No se importó nada de {name}.',
    en: 'Nothing was imported from {name}.',
  },
  'translationFile.import.preview': {
    es: 'Vista previa de {name}, al {target, select, es {español} other {inglés}}',
    en: 'Preview of {name}, into {target, select, es {Spanish} other {English}}',
  },
  'translationFile.import.skipProblems': {
    es: 'Importar los demás y dejar fuera los que tienen errores',
    en: 'Import the rest and leave out those with errors',
  },
  'translationFile.import.replace': {
    es: 'Reemplazar las traducciones hechas después de exportar',
    en: 'Replace translations made since the export',
  },
  'translationFile.import.confirm': {
    es: '{count, plural, one {Importar # texto} other {Importar # textos}}',
    en: '{count, plural, one {Import # text} other {Import # texts}}',
  },
  'translationFile.import.nothing': {
    es: 'Este archivo no tiene nada que importar.',
    en: 'This file has nothing to import.',
  },
  'translationFile.import.close': { es: 'Cerrar', en: 'Close' },
  'translationFile.import.done': {
    es: '{count, plural, one {Se importó # texto} other {Se importaron # textos}}.',
    en: '{count, plural, one {# text was} other {# texts were}} imported.',
  },
  'translationFile.item.stored': { es: 'Ahora dice', en: 'Says now' },
  'translationFile.item.translation': { es: 'En el archivo', en: 'In the file' },
  'translationFile.item.places': {
    es: '{count, plural, one {y # lugar más} other {y # lugares más}}',
    en: '{count, plural, one {and # more place} other {and # more places}}',
  },
  'translationFile.outcome.problem': {
    es: 'Con errores: {count, number}',
    en: 'With errors: {count, number}',
  },
  'translationFile.outcome.stale': {
    es: 'El original cambió después de exportar, no se importan: {count, number}',
    en: 'Source changed since the export, left out: {count, number}',
  },
  'translationFile.outcome.conflict': {
    es: 'Traducidos después de exportar, no se importan: {count, number}',
    en: 'Translated since the export, left out: {count, number}',
  },
  'translationFile.outcome.incomplete': {
    es: 'Traducidos a medias, no se importan: {count, number}',
    en: 'Partly translated, left out: {count, number}',
  },
  'translationFile.outcome.ready': {
    es: 'Listos para importar: {count, number}',
    en: 'Ready to import: {count, number}',
  },
  'translationFile.outcome.same': {
    es: 'Ya estaban al día: {count, number}',
    en: 'Already current: {count, number}',
  },
  'translationFile.outcome.untouched': {
    es: 'Sin traducir en el archivo: {count, number}',
    en: 'Not translated in the file: {count, number}',
  },
}

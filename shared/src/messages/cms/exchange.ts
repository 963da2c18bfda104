import { exchangeFileMessages } from './exchange-files'

export const exchangeMessages = {
  ...exchangeFileMessages,
  'exchange.title': { es: 'Traducir con archivos', en: 'Translate with files' },
  'exchange.export.title': { es: 'Exportar', en: 'Export' },
  'exchange.export.help': {
    es: 'Descarga los textos de este filtro sin traducir o por revisar en {target, select, es {español} other {inglés}}. XLIFF es para programas de traducción; CSV, para hojas de cálculo.',
    en: 'Download this filter’s texts that are missing or outdated in {target, select, es {Spanish} other {English}}. XLIFF is for translation tools; CSV, for spreadsheets.',
  },
  'exchange.export.xliff': { es: 'Descargar XLIFF', en: 'Download XLIFF' },
  'exchange.export.csv': { es: 'Descargar CSV', en: 'Download CSV' },
  'exchange.export.nothing': {
    es: 'Con este filtro no hay nada por traducir.',
    en: 'Nothing needs translating with this filter.',
  },
  'exchange.export.parts': {
    es: '{parts, plural, one {Se descargó el archivo.} other {Se descargó el archivo {part} de #.}}',
    en: '{parts, plural, one {The file was downloaded.} other {Downloaded file {part} of #.}}',
  },
  'exchange.export.next': { es: 'Descargar el archivo {part}', en: 'Download file {part}' },
  'exchange.import.title': { es: 'Importar', en: 'Import' },
  'exchange.import.help': {
    es: 'Elige el archivo ya traducido. Verás qué cambia antes de guardar.',
    en: 'Choose the translated file. You’ll see what changes before saving.',
  },
  'exchange.import.choose': { es: 'Elegir archivo', en: 'Choose a file' },
  'exchange.working': { es: 'Un momento…', en: 'One moment…' },
  'exchange.import.refused': {
    es: 'No se importó nada de {name}.',
    en: 'Nothing was imported from {name}.',
  },
  'exchange.import.preview': {
    es: 'Vista previa de {name}, al {target, select, es {español} other {inglés}}',
    en: 'Preview of {name}, into {target, select, es {Spanish} other {English}}',
  },
  'exchange.import.skipProblems': {
    es: 'Importar los demás y dejar fuera los que tienen errores',
    en: 'Import the rest and leave out those with errors',
  },
  'exchange.import.replace': {
    es: 'Reemplazar las traducciones hechas después de exportar',
    en: 'Replace translations made since the export',
  },
  'exchange.import.confirm': {
    es: '{count, plural, one {Importar # texto} other {Importar # textos}}',
    en: '{count, plural, one {Import # text} other {Import # texts}}',
  },
  'exchange.import.nothing': {
    es: 'Este archivo no tiene nada que importar.',
    en: 'This file has nothing to import.',
  },
  'exchange.import.close': { es: 'Cerrar', en: 'Close' },
  'exchange.import.done': {
    es: '{count, plural, one {Se importó # texto} other {Se importaron # textos}}.',
    en: '{count, plural, one {# text was} other {# texts were}} imported.',
  },
  'exchange.item.stored': { es: 'Ahora dice', en: 'Says now' },
  'exchange.item.translation': { es: 'En el archivo', en: 'In the file' },
  'exchange.item.places': {
    es: '{count, plural, one {y # lugar más} other {y # lugares más}}',
    en: '{count, plural, one {and # more place} other {and # more places}}',
  },
  'exchange.outcome.problem': {
    es: 'Con errores: {count, number}',
    en: 'With errors: {count, number}',
  },
  'exchange.outcome.stale': {
    es: 'El original cambió después de exportar, no se importan: {count, number}',
    en: 'Source changed since the export, left out: {count, number}',
  },
  'exchange.outcome.conflict': {
    es: 'Traducidos después de exportar, no se importan: {count, number}',
    en: 'Translated since the export, left out: {count, number}',
  },
  'exchange.outcome.incomplete': {
    es: 'Traducidos a medias, no se importan: {count, number}',
    en: 'Partly translated, left out: {count, number}',
  },
  'exchange.outcome.ready': {
    es: 'Listos para importar: {count, number}',
    en: 'Ready to import: {count, number}',
  },
  'exchange.outcome.same': {
    es: 'Ya estaban al día: {count, number}',
    en: 'Already current: {count, number}',
  },
  'exchange.outcome.untouched': {
    es: 'Sin traducir en el archivo: {count, number}',
    en: 'Not translated in the file: {count, number}',
  },
}

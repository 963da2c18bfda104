export const translationFileProblemMessages = {
  'translationFile.segment.missingTag': {
    es: 'Al párrafo {segment} le falta la etiqueta {tag}.',
    en: 'Paragraph {segment} is missing the tag {tag}.',
  },
  'translationFile.segment.unknownTag': {
    es: 'El párrafo {segment} tiene la etiqueta {tag}, que no está en el original.',
    en: 'Paragraph {segment} has the tag {tag}, which the source doesn’t.',
  },
  'translationFile.segment.repeatedTag': {
    es: 'El párrafo {segment} repite la etiqueta {tag}.',
    en: 'Paragraph {segment} repeats the tag {tag}.',
  },
  'translationFile.segment.unbalancedTag': {
    es: 'En el párrafo {segment}, la etiqueta {tag} está sin su pareja o fuera de lugar.',
    en: 'In paragraph {segment}, the tag {tag} is unpaired or out of place.',
  },
  'translationFile.segment.emptySegment': {
    es: 'Falta traducir el párrafo {segment}.',
    en: 'Paragraph {segment} isn’t translated yet.',
  },
  'translationFile.segment.segmentCount': {
    es: 'La traducción debe tener {segment, plural, one {# párrafo} other {# párrafos}}, como el original.',
    en: 'The translation needs {segment, plural, one {# paragraph} other {# paragraphs}}, like the source.',
  },
  'translationFile.unknownId': {
    es: 'La tienda no tiene ningún texto con el id «{id}». Quizá se borró después de exportarlo.',
    en: 'The shop has no text with the id “{id}”. It may have been deleted since the export.',
  },
  'translationFile.file.notText': {
    es: 'El archivo no es de texto. Si es un libro de Excel, guárdalo como «CSV UTF-8».',
    en: 'The file isn’t text. If it’s an Excel workbook, save it as “CSV UTF-8”.',
  },
  'translationFile.file.unknownFormat': {
    es: 'El archivo no es un XLIFF, ni un CSV con las columnas «ID» y «Traducción».',
    en: 'The file is neither XLIFF nor a CSV with the columns “ID” and “Translation”.',
  },
  'translationFile.file.empty': {
    es: 'El archivo no trae ningún texto.',
    en: 'The file holds no texts.',
  },
  'translationFile.file.tooLarge': {
    es: 'El archivo pesa más de {limit} MB. Divídelo en varios.',
    en: 'The file is over {limit} MB. Split it into several.',
  },
  'translationFile.file.tooManyTexts': {
    es: 'El archivo trae {count, number} textos y el máximo es {limit, number}. Divídelo en varios.',
    en: 'The file holds {count, number} texts, and the limit is {limit, number}. Split it into several.',
  },
  'translationFile.file.malformed': {
    es: 'El XML está mal formado o incompleto, a partir de la línea {line}.',
    en: 'The XML is malformed or cut short, from line {line} on.',
  },
  'translationFile.file.entity': {
    es: 'El archivo declara la entidad «{name}», y no se aceptan entidades. Quita su DOCTYPE.',
    en: 'The file declares the entity “{name}”, and entities aren’t accepted. Remove its DOCTYPE.',
  },
  'translationFile.file.version': {
    es: 'El archivo es XLIFF {version}. Guárdalo como XLIFF 1.2.',
    en: 'The file is XLIFF {version}. Save it as XLIFF 1.2.',
  },
  'translationFile.file.strayElement': {
    es: 'La línea {line} tiene el elemento «{name}», que XLIFF no admite dentro de un texto.',
    en: 'Line {line} has the element “{name}”, which XLIFF doesn’t allow inside a text.',
  },
  'translationFile.file.twoTargets': {
    es: 'El texto de la línea {line} tiene dos elementos «target». Deja solo uno.',
    en: 'The text at line {line} has two “target” elements. Keep only one.',
  },
  'translationFile.file.otherLanguage': {
    es: 'El archivo está traducido a «{language}», pero se exportó para el {target, select, es {español} other {inglés}}.',
    en: 'The file is translated into “{language}”, but was exported for {target, select, es {Spanish} other {English}}.',
  },
  'translationFile.file.twoLanguages': {
    es: 'El archivo mezcla traducciones al español y al inglés. Usa un archivo por idioma.',
    en: 'The file mixes translations into Spanish and English. Use one file for each language.',
  },
  'translationFile.file.unknownIdAtLine': {
    es: 'El id «{id}» de la línea {line} no es de esta tienda. Déjalo como se exportó.',
    en: 'The id “{id}” at line {line} isn’t one of this shop’s. Leave it as it was exported.',
  },
  'translationFile.file.unknownIdAtRow': {
    es: 'El id «{id}» de la fila {row} no es de esta tienda. Déjalo como se exportó.',
    en: 'The id “{id}” in row {row} isn’t one of this shop’s. Leave it as it was exported.',
  },
  'translationFile.file.noId': {
    es: 'La fila {row} tiene traducción, pero no id.',
    en: 'Row {row} has a translation but no id.',
  },
  'translationFile.file.repeatedId': {
    es: 'El id «{id}» aparece más de una vez.',
    en: 'The id “{id}” appears more than once.',
  },
  'translationFile.file.repeatedColumn': {
    es: 'La columna «{name}» aparece dos veces. Deja solo una.',
    en: 'The column “{name}” appears twice. Keep only one.',
  },
  'translationFile.file.extraCells': {
    es: 'La fila {row} tiene más celdas que el encabezado. Revisa sus comas y comillas.',
    en: 'Row {row} has more cells than the header. Check its commas and quotes.',
  },
  'translationFile.file.unclosedQuote': {
    es: 'La fila {row} abre unas comillas que no se cierran.',
    en: 'Row {row} opens a quote that never closes.',
  },
  'translationFile.file.spreadsheetError': {
    es: 'La fila {row} dice {value}: la hoja de cálculo tomó el texto por una fórmula. Escríbelo con un apóstrofo al inicio.',
    en: 'Row {row} says {value}: the spreadsheet took the text for a formula. Type it with an apostrophe first.',
  },
  'translationFile.column.id': { es: 'ID', en: 'ID' },
  'translationFile.column.context': { es: 'Dónde', en: 'Where' },
  'translationFile.column.notes': { es: 'Notas', en: 'Notes' },
  'translationFile.column.source': { es: 'Original', en: 'Source' },
  'translationFile.column.previous': { es: 'Traducción anterior', en: 'Previous translation' },
  'translationFile.column.translation': { es: 'Traducción', en: 'Translation' },
  'translationFile.column.twins': { es: 'Otros ID', en: 'Other IDs' },
  'translationFile.note.twins': {
    es: 'Se usa en {count, number} lugares.',
    en: 'Used in {count, number} places.',
  },
  'translationFile.note.icu': {
    es: 'Conserva las llaves, las etiquetas y los nombres de sus variables.',
    en: 'Keep the braces, the tags and the names of their variables.',
  },
  'translationFile.note.tags': {
    es: 'Conserva las etiquetas: son el formato y los enlaces.',
    en: 'Keep the tags: they are the formatting and the links.',
  },
  'translationFile.note.previous': {
    es: 'Traducción anterior: {text}',
    en: 'Previous translation: {text}',
  },
  'translationFile.fileName': { es: 'traducciones', en: 'translations' },
}

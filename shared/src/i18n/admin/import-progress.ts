export const adminImportProgressMessages = {
  'importScreen.state.running': { es: 'Importando', en: 'Importing' },
  'importScreen.state.done': { es: 'Importación terminada', en: 'Import finished' },
  'importScreen.state.failed': { es: 'Importación interrumpida', en: 'Import stopped' },
  'importScreen.progress': {
    es: '{done, number} de {total, number}',
    en: '{done, number} of {total, number}',
  },
  'importScreen.mayLeave': {
    es: 'Puedes cerrar esta página: la importación sigue sola.',
    en: 'You can close this page: the import goes on by itself.',
  },
  'importScreen.outOfTouch': {
    es: 'No podemos ver el avance. Seguimos intentándolo.',
    en: 'We can’t see the progress. We keep trying.',
  },
  'importScreen.notFound': {
    es: 'No encontramos esa importación',
    en: 'We can’t find that import',
  },
  'importScreen.done': {
    es: 'Listo: tus productos ya están en la tienda.',
    en: 'Done: your products are in the shop.',
  },
  'importScreen.failed': {
    es: 'Se guardaron {done, number} de {total, number}. Importa el mismo archivo otra vez para terminar: nada se duplica.',
    en: '{done, number} of {total, number} were saved. Import the same file again to finish: nothing is duplicated.',
  },
  'importScreen.restocked': {
    es: 'Cambiaron las existencias de {count, plural, one {# variante} other {# variantes}}.',
    en: 'The stock of {count, plural, one {# variant} other {# variants}} changed.',
  },
  'importScreen.imagesFailed': {
    es: '{count, plural, one {No se pudo descargar # foto.} other {No se pudieron descargar # fotos.}}',
    en: '{count, plural, one {# photo} other {# photos}} could not be downloaded.',
  },
  'importScreen.seeProducts': { es: 'Ver productos', en: 'See products' },
  'importScreen.another': { es: 'Importar otro archivo', en: 'Import another file' },
  'importScreen.again': { es: 'Elegir el archivo otra vez', en: 'Choose the file again' },
  'importScreen.pictures': { es: 'Agrega sus fotos', en: 'Add their photos' },
  'importScreen.pictures.only': {
    es: 'Solo quiero agregar fotos',
    en: 'I only want to add photos',
  },
  'importScreen.pictures.how': {
    es: 'Ponle a cada foto el nombre de su producto o su SKU, como blusa-bordada.jpg o 0091.jpg. Si son varias, termina en -2, -3.',
    en: 'Name each photo after its product or its SKU, such as linen-shirt.jpg or 0091.jpg. For several, end in -2, -3.',
  },
  'importScreen.pictures.hint': {
    es: 'Elige o suelta todas a la vez',
    en: 'Choose or drop them all at once',
  },
  'importScreen.pictures.sending': {
    es: 'Subiendo fotos. No cierres esta página.',
    en: 'Uploading photos. Keep this page open.',
  },
  'importScreen.pictures.matched': {
    es: '{count, plural, one {# foto agregada} other {# fotos agregadas}}',
    en: '{count, plural, one {# photo added} other {# photos added}}',
  },
  'importScreen.pictures.unmatched': {
    es: '{count, plural, one {# foto no coincide} other {# fotos no coinciden}} con ningún producto',
    en: '{count, plural, one {# photo matches} other {# photos match}} no product',
  },
  'importScreen.pictures.unmatchedHint': {
    es: 'Cambia el nombre del archivo y vuelve a elegirlo.',
    en: 'Rename the file and choose it again.',
  },
  'importScreen.pictures.failed': {
    es: '{count, plural, one {No se pudo subir # foto} other {No se pudieron subir # fotos}}',
    en: '{count, plural, one {# photo} other {# photos}} could not be uploaded',
  },
}

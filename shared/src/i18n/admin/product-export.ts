export const adminProductExportMessages = {
  'productExport.open': { es: 'Exportar', en: 'Export' },
  'productExport.title': { es: 'Exportar productos', en: 'Export products' },
  'productExport.hint': {
    es: 'Todos tus productos, en los dos idiomas, con precios, existencias y enlaces a sus fotos. Puedes editar el archivo e importarlo de nuevo.',
    en: 'All your products, in both languages, with prices, stock and links to their photos. You can edit the file and import it again.',
  },
  'productExport.xlsx': { es: 'Descargar para Excel', en: 'Download for Excel' },
  'productExport.csv': { es: 'Descargar CSV', en: 'Download CSV' },
  'productExport.file': { es: 'productos', en: 'products' },
  'productExport.written': {
    es: '{count, plural, one {Se exportó # producto} other {Se exportaron # productos}} a {file}',
    en: 'Exported {count, plural, one {# product} other {# products}} to {file}',
  },
}

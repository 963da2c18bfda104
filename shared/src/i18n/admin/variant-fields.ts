// Exports are recognised by their `import.field` headers, so those keep their words.
export const variantFieldMessages = {
  'productForm.copiedHint': {
    es: 'Esta es la copia: está oculta, sin piezas, SKU ni códigos de barras. Márcala como visible cuando esté lista.',
    en: 'This is the copy: hidden, with no units, SKUs or barcodes. Make it visible when it is ready.',
  },
  'productForm.showExtras': {
    es: 'Oferta, SKU y control de existencias',
    en: 'Sale, SKU and stock tracking',
  },

  'productForm.sku': { es: 'SKU', en: 'SKU' },
  'import.field.sku': { es: 'SKU', en: 'SKU' },

  'productForm.samePrice': {
    es: 'Usar el primer precio en todas',
    en: 'Use the first price for all',
  },
  'import.field.price': { es: 'Precio', en: 'Price' },

  'productForm.compareAtPrice': { es: 'Precio anterior', en: 'Price before sale' },
  'productForm.compareAtPriceHint': {
    es: 'Si es mayor que el precio, aparece tachado.',
    en: 'Shown crossed out when above the price.',
  },
  'variant.compareAtPrice': { es: 'Precio antes de la oferta', en: 'Price before the sale' },
  'import.field.compareAtPrice': { es: 'Precio anterior', en: 'Compare-at price' },

  'variant.weight': { es: 'Peso', en: 'Weight' },
  'variant.weight.problem': {
    es: 'Escribe el peso en gramos, sin decimales y hasta 1,000,000.',
    en: 'Enter the weight in whole grams, up to 1,000,000.',
  },
  'variant.weight.sameForAll': {
    es: 'Usar el primer peso en todas',
    en: 'Use the first weight for all',
  },
  'import.field.weight': { es: 'Peso (g)', en: 'Weight (g)' },

  'variant.cost': { es: 'Costo', en: 'Cost' },
  'variant.cost.hint': {
    es: 'Por pieza, sin IVA. Tus clientes no lo ven.',
    en: 'Per unit, without IVA. Shoppers never see it.',
  },
  'variant.cost.problem': {
    es: 'Escribe el costo como 120.50, de 0 a 10,000,000.',
    en: 'Enter the cost like 120.50, from 0 to 10,000,000.',
  },
  'variant.cost.sameForAll': {
    es: 'Usar el primer costo en todas',
    en: 'Use the first cost for all',
  },
  'import.field.cost': { es: 'Costo', en: 'Cost' },

  'variant.repeatedCode': {
    es: '{field}: se repite en {names}. Revísalo antes de guardar.',
    en: '{field}: it is repeated in {names}. Check it before you save.',
  },
  'variant.cleared': { es: '{field}: se quitó', en: '{field}: removed' },
  'variant.barcode': { es: 'Código de barras', en: 'Barcode' },
  'variant.barcode.problem': {
    es: 'Escribe el código de barras como texto de hasta 100 caracteres.',
    en: 'Enter the barcode as text of up to 100 characters.',
  },
  'import.field.barcode': { es: 'Código de barras', en: 'Barcode' },
} as const

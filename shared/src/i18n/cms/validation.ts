export const validationMessages = {
  'saving.conflict.changed': { es: 'cambió', en: 'changed' },
  'saving.conflict.hint': {
    es: 'Aún no se guarda nada de lo tuyo. Si guardas, lo tuyo reemplaza lo suyo solo en esto, y sus demás cambios se conservan.',
    en: 'Nothing of yours is saved yet. If you save, yours replaces theirs only here, and their other changes stay.',
  },
  'saving.conflict.intro': {
    es: 'Tú también cambiaste esto, y así lo dejó la otra persona:',
    en: 'You changed this too, and here is how they left it:',
  },
  'validation.name': {
    es: 'Escribe el nombre al menos en un idioma.',
    en: 'Enter the name in at least one language.',
  },
  'validation.variantOptions': {
    es: 'La variante {row} necesita exactamente un valor de cada opción del producto.',
    en: 'Variant {row} needs exactly one value of each of the product’s options.',
  },
  'validation.variantRepeated': {
    es: 'La variante {row} repite a otra.',
    en: 'Variant {row} repeats another one.',
  },
  'validation.variantTaken': {
    es: 'La variante {row} pertenece a otro producto.',
    en: 'Variant {row} belongs to another product.',
  },
  'validation.restoreDraft': {
    es: 'Esta versión es un borrador: restáurala con «draft: true», o se retiraría la publicada.',
    en: 'This version is a draft: restore it with “draft: true”, or the published one would come down.',
  },
  'validation.unreadable': {
    es: 'No se entiende la solicitud. Revisa su dirección, sus filtros y los nombres de sus campos.',
    en: 'The request can’t be read. Check its address, its filters and the names of its fields.',
  },
  'validation.missing': {
    es: 'Lo que elegiste ya no existe.',
    en: 'What you chose no longer exists.',
  },
  'validation.inUse': {
    es: 'No se puede eliminar: lo {count, plural, one {usa # producto} other {usan # productos}}.',
    en: 'This cannot be deleted: {count, plural, one {# product uses} other {# products use}} it.',
  },
  'validation.builtIn': {
    es: 'La tienda necesita este elemento, así que no se puede eliminar.',
    en: 'The shop needs this entry, so it cannot be deleted.',
  },
  'validation.wordingOnly': {
    es: 'Tu rol solo puede cambiar textos, y esto cambia «{field}».',
    en: 'Your role may change only wording, and this changes “{field}”.',
  },
  'validation.notAnImage': {
    es: '«{name}» no es una foto. Usa JPEG, PNG, WebP, AVIF, GIF o HEIC.',
    en: '“{name}” is not a photo. Use JPEG, PNG, WebP, AVIF, GIF or HEIC.',
  },
  'validation.imageTooLarge': {
    es: 'La foto pesa más de {megabytes} MB.',
    en: 'The photo is larger than {megabytes} MB.',
  },
  'validation.tooManyPixels': {
    es: '«{name}» tiene {size, number} megapíxeles ({width, number} × {height, number} px). El límite para este tipo de archivo es de {megapixels, number} megapíxeles y {side, number} px por lado. Redúcela y vuelve a subirla.',
    en: '“{name}” has {size, number} megapixels ({width, number} × {height, number} px). The limit for this kind of file is {megapixels, number} megapixels and {side, number} px a side. Make it smaller and upload it again.',
  },
  'validation.swatch': { es: 'Escribe un color como #B4532A.', en: 'Enter a color like #B4532A.' },
  'validation.link': {
    es: 'Pega la dirección de tu perfil, como www.instagram.com/tutienda.',
    en: 'Paste your profile’s address, such as www.instagram.com/yourshop.',
  },
  'validation.publishing': {
    es: 'Tu rol no puede publicar un borrador ni retirar una página. Guarda tus cambios como borrador.',
    en: 'Your role cannot publish a draft or take a page down. Save your changes as a draft.',
  },
  'validation.sizeValues': {
    es: 'Esta talla necesita {count, plural, one {# valor} other {# valores}}: uno por medida.',
    en: 'This size needs {count, plural, one {# value} other {# values}}: one for each measure.',
  },
  'validation.timeZone': {
    es: 'Escribe una zona horaria como America/Mexico_City.',
    en: 'Enter a time zone such as America/Mexico_City.',
  },
} as const

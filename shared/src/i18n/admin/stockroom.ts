/** Receiving, counting, labels and reordering. */
export const adminStockroomMessages = {
  'screen.stockroom': { es: 'Almacén', en: 'Stockroom' },
  'scan.camera': { es: 'Vista de la cámara', en: 'Camera view' },
  'scan.camera.start': { es: 'Escanear con la cámara', en: 'Scan with the camera' },
  'scan.camera.stop': { es: 'Apagar la cámara', en: 'Turn the camera off' },
  'scan.camera.hint': {
    es: 'Apunta al código de barras. Para contar otra pieza igual, aparta la cámara un segundo.',
    en: 'Point it at the barcode. To count another of the same, move the camera away for a second.',
  },
  'scan.camera.insecure': {
    es: 'La cámara solo funciona si la tienda abre con https. Usa un lector, o escribe el código y presiona Enter.',
    en: 'The camera works only when the shop opens over https. Use a scanner, or type the code and press Enter.',
  },
  'scan.camera.denied': {
    es: 'No hay permiso para usar la cámara. Dalo en los ajustes del navegador y vuelve a encenderla.',
    en: 'The camera isn’t allowed. Allow it in the browser’s settings, and turn it on again.',
  },
  'scan.camera.missing': {
    es: 'No encontramos una cámara libre. Usa un lector, o escribe el código y presiona Enter.',
    en: 'We found no camera that is free. Use a scanner, or type the code and press Enter.',
  },
  'scan.camera.decoder': {
    es: 'No se pudo cargar el lector. Revisa tu conexión, apaga la cámara y vuelve a encenderla.',
    en: 'The reader didn’t load. Check your connection, and turn the camera off and on.',
  },
  'scan.add': { es: 'Agregar {name}', en: 'Add {name}' },
  'scan.addAll': { es: 'Todas', en: 'All' },
  'scan.missed': { es: 'No se agregó. {problem}', en: 'Not added. {problem}' },
  'scan.unknown': {
    es: 'Ningún producto tiene el código {code}.',
    en: 'No product has the code {code}.',
  },
  'scan.shared': { es: 'Varios tienen ese código', en: 'Several have that code' },
  'scan.dismiss': { es: 'Quitar el aviso', en: 'Dismiss the notice' },
  'stockroom.receive': { es: 'Recibir', en: 'Receive' },
  'stockroom.count': { es: 'Contar', en: 'Count' },
  'stockroom.labels': { es: 'Etiquetas', en: 'Labels' },
  'stockroom.reorder': { es: 'Por resurtir', en: 'To reorder' },
  'stockroom.list': {
    es: '{variants, plural, =0 {Tu lista} one {# variante} other {# variantes}}{variants, plural, =0 {} other { · {units, plural, one {# pieza} other {# piezas}}}}',
    en: '{variants, plural, =0 {Your list} one {# variant} other {# variants}}{variants, plural, =0 {} other { · {units, plural, one {# unit} other {# units}}}}',
  },
  'stockroom.receive.hint': {
    es: 'Escanea o busca lo que llegó. La lista se queda en este aparato hasta que la guardes.',
    en: 'Scan or search for what arrived. The list stays on this device until you save it.',
  },
  'stockroom.count.hint': {
    es: 'Escanea o busca cada pieza que está a la venta, sin las apartadas ni las vendidas por entregar. Solo cambia lo que pongas en la lista, y puedes seguir vendiendo. Termina cada variante antes de empezar otra.',
    en: 'Scan or search for each piece that is for sale, but none on layaway or sold and waiting. Only what you list changes, and you can go on selling. Finish each variant before you start another.',
  },
  'stockroom.labels.hint': {
    es: 'Escanea o busca lo que vas a etiquetar. Lo que no tenga código de barras recibe uno de la tienda.',
    en: 'Scan or search for what you will label. What has no barcode gets one of the shop’s own.',
  },
  'stockroom.receive.line': {
    es: 'Había {stock}',
    en: 'There {stock, plural, one {was #} other {were #}}',
  },
  'stockroom.count.line': {
    es: 'El sistema decía {stock}{difference, plural, =0 {} other { ({difference, number, ::sign-always})}}',
    en: 'The shop had {stock}{difference, plural, =0 {} other { ({difference, number, ::sign-always})}}',
  },
  'stockroom.receive.untracked': {
    es: 'No lleva inventario, y seguirá sin llevarlo',
    en: 'Untracked, and it stays so',
  },
  'stockroom.count.untracked': {
    es: 'Empezará a llevar inventario',
    en: 'It will be tracked from now on',
  },
  'stockroom.receive.save': {
    es: 'Recibir {units, plural, one {# pieza} other {# piezas}}',
    en: 'Receive {units, plural, one {# unit} other {# units}}',
  },
  'stockroom.count.save': { es: 'Guardar el conteo', en: 'Save the count' },
  'stockroom.receive.done': {
    es: 'Recibiste {units, plural, one {# pieza} other {# piezas}}.',
    en: 'You received {units, plural, one {# unit} other {# units}}.',
  },
  'stockroom.count.done': {
    es: 'Guardamos el conteo de {variants, plural, one {# variante} other {# variantes}}.',
    en: 'The count of {variants, plural, one {# variant} other {# variants}} is saved.',
  },
  'stockroom.count.moved': {
    es: 'Algunas cifras no son las que contaste, porque después hubo ventas, devoluciones o entradas.',
    en: 'Some figures differ from your count, because of sales, returns or deliveries since.',
  },
  'stockroom.receive.label': { es: 'Hacer sus etiquetas', en: 'Make their labels' },
  'stockroom.next': { es: 'Empezar otra lista', en: 'Start another list' },
  'stockroom.before': { es: 'Antes', en: 'Before' },
  'stockroom.now': { es: 'Ahora', en: 'Now' },
  'stockroom.clear': { es: 'Vaciar la lista', en: 'Empty the list' },
  'stockroom.clear.ask': { es: '¿Vaciar la lista?', en: 'Empty the list?' },
  'stockroom.clear.hint': { es: 'Las existencias no cambian.', en: 'The stock stays as it is.' },
  'stockroom.more': {
    es: 'Hay {count} más. Escribe más para encontrarlo.',
    en: 'There are {count} more. Type more to find it.',
  },
  'stockroom.busy': { es: 'Espera a que se guarde la lista.', en: 'Wait until the list is saved.' },
  'stockroom.full': {
    es: 'La lista ya tiene {most} variantes. Guárdala y empieza otra.',
    en: 'The list has {most} variants already. Save it and start another.',
  },
  'stockroom.wasSaved': {
    es: 'Esta lista ya se había guardado, antes de tus últimos cambios. Anota esos cambios, vacíala y hazlos en otra.',
    en: 'This list was already saved, before your last changes. Note those changes, empty it, and make them in another.',
  },
  'stockroom.problem.gone': {
    es: 'Un producto de la lista ya no existe. Quítalo para seguir.',
    en: 'A product on the list no longer exists. Remove it to go on.',
  },
  'stockroom.problem.unsaved': {
    es: 'No pudimos darle un código. Abre el producto y guárdalo para ver qué le falta.',
    en: 'We couldn’t give it a barcode. Open the product and save it to see what it lacks.',
  },
  'stockroom.problem.tooMany': {
    es: 'Una lista puede tener hasta 500 variantes.',
    en: 'A list can have up to 500 variants.',
  },
  'labels.prepare': {
    es: 'Preparar {count, plural, one {# etiqueta} other {# etiquetas}}',
    en: 'Prepare {count, plural, one {# label} other {# labels}}',
  },
  'labels.count': {
    es: '{count, plural, one {# etiqueta} other {# etiquetas}}',
    en: '{count, plural, one {# label} other {# labels}}',
  },
  'labels.tooMany': {
    es: 'Imprime hasta {most, number} etiquetas a la vez.',
    en: 'Print up to {most, number} labels at a time.',
  },
  'labels.sample': { es: 'La primera etiqueta', en: 'The first label' },
  'labels.paper': { es: 'Papel', en: 'Paper' },
  'labels.paper.sheet': {
    es: 'Hoja carta de 30 (67 × 25 mm)',
    en: 'Letter sheet of 30 (67 × 25 mm)',
  },
  'labels.paper.roll50': { es: 'Rollo de 50 × 25 mm', en: 'Roll of 50 × 25 mm' },
  'labels.paper.roll57': { es: 'Rollo de 57 × 32 mm', en: 'Roll of 57 × 32 mm' },
  'labels.start': { es: 'Empezar en la etiqueta', en: 'Start at label' },
  'labels.startHint': {
    es: 'Para aprovechar una hoja ya usada.',
    en: 'To finish a sheet that is partly used.',
  },
  'labels.printHint': {
    es: 'Imprime al 100 % y sin márgenes.',
    en: 'Print at 100% and with no margins.',
  },
  'labels.unreadable': {
    es: 'Saldrán sin barras, porque su código es muy largo para este papel o lleva acentos o ñ: {names}.',
    en: 'These will have no bars, since their code is too long for this paper or has accents: {names}.',
  },
  'labels.unpriced': {
    es: 'Saldrán sin precio: {names}.',
    en: 'These will have no price: {names}.',
  },
  'reorder.hint': {
    es: 'Primero lo que se acaba antes, al ritmo de venta de los últimos {days} días.',
    en: 'First what will run out soonest, at the pace of the last {days} days.',
  },
  'reorder.pace': { es: 'Ritmo', en: 'Pace' },
  'reorder.sold': {
    es: '{sold, plural, one {# vendida} other {# vendidas}} en {days} días',
    en: '{sold} sold in {days} days',
  },
  'reorder.lasts': { es: 'Alcanza para', en: 'Lasts for' },
  'reorder.days': {
    es: '{days, plural, =0 {Agotado} one {# día} other {# días}}',
    en: '{days, plural, =0 {Sold out} one {# day} other {# days}}',
  },
  'reorder.empty': { es: 'Nada por resurtir', en: 'Nothing to reorder' },
  'reorder.emptyHint': {
    es: 'Aquí sale lo que lleva inventario y se vendió en los últimos {days} días.',
    en: 'This lists what is tracked and has sold in the last {days} days.',
  },
  'products.soldOut': {
    es: 'Se agotó: {names}{more, plural, =0 {} other { y # más}}',
    en: 'Sold out: {names}{more, plural, =0 {} other { and # more}}',
  },
  'productForm.lowStockHint': {
    es: 'Déjalo vacío para usar el número de la tienda.',
    en: 'Leave it empty to use the shop’s number.',
  },
  'scan.late': { es: 'Escanéalo de nuevo.', en: 'Scan it again.' },
  'scan.chooseFirst': {
    es: 'Primero elige la variante del código anterior.',
    en: 'First choose the variant for the last code.',
  },
  'scan.missCount': {
    es: '{count, plural, one {# lectura no agregó} other {# lecturas no agregaron}} nada. El aviso está bajo la búsqueda.',
    en: '{count, plural, one {# scan} other {# scans}} added nothing. The notice is under the search.',
  },
  'stockroom.count.zeroes': {
    es: '{count, plural, one {# variante que tenía piezas quedará} other {# variantes que tenían piezas quedarán}} en 0.',
    en: '{count, plural, one {# variant that} other {# variants that}} had stock will be left at 0.',
  },
} as const

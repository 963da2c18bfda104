export const importProblemMessages = {
  'import.problem.tooLarge': {
    es: 'El archivo pesa más de {limit} MB. Divídelo en varios.',
    en: 'The file is larger than {limit} MB. Split it into several.',
  },
  'import.problem.tooManyRows': {
    es: 'El archivo tiene más de {limit, number} filas. Divídelo en varios.',
    en: 'The file has more than {limit, number} rows. Split it into several.',
  },
  'import.problem.tooManyCells': {
    es: 'El archivo tiene más de {limit, number} columnas, o demasiadas para tantas filas. Borra las que no uses.',
    en: 'The file has more than {limit, number} columns, or too many for so many rows. Delete those you don’t use.',
  },
  'import.problem.unpacksTooLarge': {
    es: 'El libro ocupa más de {limit} MB al descomprimirse. Divídelo en varios.',
    en: 'The workbook unpacks to more than {limit} MB. Split it into several.',
  },
  'import.problem.damagedWorkbook': {
    es: 'El libro de Excel está dañado o incompleto. Ábrelo y guárdalo de nuevo como .xlsx o CSV.',
    en: 'The Excel workbook is damaged or cut short. Open it and save it again as .xlsx or CSV.',
  },
  'import.problem.oldExcel': {
    es: 'Es un libro de Excel antiguo (.xls), binario o con contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
    en: 'This is an old (.xls), binary or password-protected Excel workbook. Save it as .xlsx or CSV, without a password.',
  },
  'import.problem.openDocument': {
    es: 'Es un archivo de OpenDocument (.ods). Guárdalo como .xlsx o CSV.',
    en: 'This is an OpenDocument file (.ods). Save it as .xlsx or CSV.',
  },
  'import.problem.appleNumbers': {
    es: 'Es un archivo de Numbers. En Numbers, elige Archivo > Exportar a > Excel.',
    en: 'This is a Numbers file. In Numbers, choose File > Export To > Excel.',
  },
  'import.problem.archive': {
    es: 'Es un ZIP u otro documento, no una hoja de cálculo. Si trae un CSV, descomprímelo y usa ese.',
    en: 'This is a ZIP or another document, not a spreadsheet. If it holds a CSV, unpack it and use that.',
  },
  'import.problem.notText': {
    es: 'No parece un archivo CSV, TSV ni XLSX. Ábrelo en tu hoja de cálculo y guárdalo como uno de ellos. Si ya es un CSV, elige su codificación.',
    en: 'This doesn’t look like a CSV, TSV or XLSX file. Open it in your spreadsheet program and save it as one of those. If it is a CSV, choose its encoding.',
  },
  'import.problem.garbledText': {
    es: 'Hay texto que parece mal codificado, como «{value}» en la fila {row}. Elige otra codificación, o corrígelo en el archivo.',
    en: 'Some text looks garbled, such as “{value}” in row {row}. Choose another encoding, or correct it in the file.',
  },
  'import.problem.unknownLayout': {
    es: 'No se encontró una tabla. Hace falta un encabezado con al menos dos columnas, como Nombre y Precio, separadas por comas, punto y coma o tabuladores.',
    en: 'No table was found. It needs a header with at least two columns, such as Name and Price, separated by commas, semicolons or tabs.',
  },
  'import.problem.noNameColumn': {
    es: 'Ninguna columna parece ser el nombre del producto. Indica cuál es, o llámala Nombre.',
    en: 'No column looks like the product’s name. Choose which one it is, or call it Name.',
  },
  'import.problem.noPriceColumn': {
    es: 'Ninguna columna parece ser el precio. Indica cuál es, o llámala Precio.',
    en: 'No column looks like the price. Choose which one it is, or call it Price.',
  },
  'import.problem.unknownColumn': {
    es: 'El archivo no tiene esta columna.',
    en: 'The file has no such column.',
  },
  'import.problem.repeatedColumn': {
    es: 'Otra columna ya da este dato. Deja solo una.',
    en: 'Another column already gives this. Keep only one.',
  },
  'import.problem.otherSheet': {
    es: 'La hoja «{value}» también tiene productos y no se leyó. Guárdala en su propio archivo para importarla.',
    en: 'The sheet “{value}” has products too, and was not read. Save it as a file of its own to import it.',
  },
  'import.problem.totalRow': {
    es: 'Parece una fila de totales, así que se omite.',
    en: 'This looks like a row of totals, so it is left out.',
  },
  'import.problem.similarName': {
    es: 'El nombre solo difiere en signos del de la fila {row}. Escríbelos igual si son un producto, o cambia uno.',
    en: 'The name differs only in punctuation from the one in row {row}. Write them alike if they are one product, or change one.',
  },
  'import.problem.repeatedProduct': {
    es: 'Otro producto tiene este nombre y nada los distingue. Dale un SKU propio.',
    en: 'Another product has this name, and nothing tells them apart. Give it a SKU of its own.',
  },
  'import.problem.formulaError': {
    es: 'La celda tiene el error de fórmula {value}.',
    en: 'The cell holds the formula error {value}.',
  },
  'import.problem.lostZeros': {
    es: '«{value}» parece ser «{stored}» sin sus ceros iniciales, así que se conserva el de la tienda. Edita el XLSX para que no se pierdan.',
    en: '“{value}” looks like “{stored}” without its leading zeros, so the shop’s is kept. Edit the XLSX to avoid losing them.',
  },
  'import.problem.roundedCode': {
    es: '«{value}» parece un código que la hoja de cálculo redondeó, y no se guardará. Dale formato de texto a la columna y escríbelo de nuevo.',
    en: '“{value}” looks like a code that the spreadsheet rounded, and won’t be saved. Format the column as text and enter it again.',
  },
  'import.problem.roundedSku': {
    es: '«{value}» parece un código que la hoja de cálculo redondeó. Dale formato de texto a la columna y escríbelo de nuevo.',
    en: '“{value}” looks like a code that the spreadsheet rounded. Format the column as text and enter it again.',
  },
  'import.problem.priceChosen': {
    es: 'El precio se toma de «{value}», aunque también podría estar en: {others}. Revisa que sea el que cobras, con IVA.',
    en: 'The price is taken from “{value}”, though it could also be in: {others}. Check that it is what you charge, IVA included.',
  },
  'import.problem.priceWithoutTax': {
    es: '«{value}» parece ser el precio sin IVA. La tienda lo cobra tal cual, sin sumárselo: usa una columna con IVA.',
    en: '“{value}” seems to be the price without IVA. The shop charges it as it is and adds none: use a column with IVA.',
  },
  'import.problem.otherCurrency': {
    es: 'Estos precios parecen estar en otra moneda, y no se convierten: la tienda los cobra tal cual en {currency}.',
    en: 'These prices seem to be in another currency, and are not converted: the shop charges them as they are in {currency}.',
  },
  'import.problem.unreadColumn': {
    es: '{kind, select, currency {Esta columna nombra otra moneda, y los precios no se convierten: se toman en la moneda de la tienda.} other {Esta columna no se leyó, y parece tener {kind, select, price {precios} discount {descuentos} stock {existencias o ventas} other {el estado de los productos}}. Si importa, elige qué es entre las columnas, o pasa sus datos a una que sí se lea.}}',
    en: '{kind, select, currency {This column names another currency, and prices are not converted: they are taken in the shop’s.} other {This column was not read, and seems to hold {kind, select, price {prices} discount {discounts} stock {stock or sales} other {the products’ status}}. If it matters, choose what it is among the columns, or move what it says to one that is read.}}',
  },
  'import.problem.soldOut': {
    es: '{count, plural, one {La fila {rows} dice «{value}», así que queda} other {# filas ({rows}) dicen «{value}», así que quedan}} sin existencias.',
    en: '{count, plural, one {Row {rows} says “{value}”, so it has} other {# rows ({rows}) say “{value}”, so they have}} no stock.',
  },
  'import.problem.reserved': {
    es: '{count, plural, one {La fila {rows} dice «{value}», así que queda} other {# filas ({rows}) dicen «{value}», así que quedan}} sin existencias. Captúralas si el apartado se cancela.',
    en: '{count, plural, one {Row {rows} says “{value}”, so it has} other {# rows ({rows}) say “{value}”, so they have}} no stock. Enter it if the reservation falls through.',
  },
  'import.problem.headingRow': {
    es: '«{value}» {count, plural, one {(fila {rows}) parece un título, y no se importa como producto} other {(filas {rows}) parecen títulos, y no se importan como productos}}.',
    en: '“{value}” {count, plural, one {(row {rows}) looks like a heading, and is not imported as a product} other {(rows {rows}) look like headings, and are not imported as products}}.',
  },
  'import.problem.sizeColumns': {
    es: 'Las columnas {value} se toman como tallas, cada una con sus existencias. Si son otra cosa, elige no importarlas.',
    en: 'The columns {value} are taken as sizes, each with its stock. If they are something else, choose not to import them.',
  },
  'import.problem.pairOfSizes': {
    es: '«{value}» se toma como una sola talla en {count, plural, one {la fila {rows}} other {# filas ({rows})}}. Si son varias, sepáralas con comas.',
    en: '“{value}” is taken as one size in {count, plural, one {row {rows}} other {# rows ({rows})}}. If they are several, separate them with commas.',
  },
  'import.problem.joinedByName': {
    es: '{count, plural, one {La fila {rows} forma} other {# filas ({rows}) forman}} un solo producto con otras del mismo nombre, aunque difieren en esta columna. Si son productos distintos, dales nombres distintos.',
    en: '{count, plural, one {Row {rows} makes} other {# rows ({rows}) make}} one product with others of the same name, though they differ in this column. If they are different products, give them different names.',
  },
  'import.problem.unknownStatus': {
    es: 'No se sabe qué significa «{value}» en {count, plural, one {la fila {rows}} other {# filas ({rows})}}, así que no oculta ni agota nada. Escribe «agotado» u «oculto» en lo que no deba venderse.',
    en: '“{value}” in {count, plural, one {row {rows}} other {# rows ({rows})}} is not understood, so it hides nothing and leaves the stock as it is. Write “sold out” or “hidden” for what shouldn’t be sold.',
  },
  'import.problem.noQuantity': {
    es: '«{value}» no dice cuántas piezas hay en {count, plural, one {la fila {rows}} other {# filas ({rows})}}, así que se venderán sin límite. Escribe la cantidad.',
    en: '“{value}” doesn’t say how many there are in {count, plural, one {row {rows}} other {# rows ({rows})}}, so they sell without limit. Write the quantity.',
  },
  'import.problem.stockSharedOut': {
    es: 'Una sola cantidad vale para varias variantes en {count, plural, one {la fila {rows}} other {# filas ({rows})}}. Se repartió en partes iguales, y lo que sobra va a las primeras: revisa las de cada una.',
    en: 'One quantity stands for several variants in {count, plural, one {row {rows}} other {# rows ({rows})}}. It was shared out evenly, with any remainder going to the first ones: check each one’s stock.',
  },
  'import.problem.sameName': {
    es: 'El nombre de {count, plural, one {la fila {rows}} other {# filas ({rows})}} se repite con opciones iguales o incompletas, así que cada código entra como un producto aparte.',
    en: 'The name in {count, plural, one {row {rows}} other {# rows ({rows})}} comes again with the same or incomplete options, so each code comes in as a product of its own.',
  },
  'import.problem.mixedVisibility': {
    es: 'Un producto se muestra o se oculta completo, según su primera fila, así que no cuenta lo contrario en {count, plural, one {la fila {rows}} other {# filas ({rows})}}.',
    en: 'A product is shown or hidden whole, as its first row says, so the opposite in {count, plural, one {row {rows}} other {# rows ({rows})}} doesn’t count.',
  },
  'import.problem.unclearSaleDate': {
    es: 'No se sabe qué fecha es «{value}» en {count, plural, one {la fila {rows}} other {# filas ({rows})}}, así que se usa el precio normal. Escríbela como 2026-01-31.',
    en: 'It is not clear what date “{value}” is in {count, plural, one {row {rows}} other {# rows ({rows})}}, so the regular price is used. Write it like 2026-01-31.',
  },
  'import.problem.unreadValue': {
    es: 'No se pudo leer «{value}» en {count, plural, one {la fila {rows}} other {# filas ({rows})}}. El producto entra sin ese dato.',
    en: '“{value}” could not be read in {count, plural, one {row {rows}} other {# rows ({rows})}}. The product comes in without it.',
  },
  'import.problem.weightUnit': {
    es: 'El archivo no dice la unidad del peso, y se toma en {unit, select, g {gramos} other {kilos}}. Si es otra, ponla en el encabezado, como «Peso (lb)».',
    en: 'The file doesn’t give the weight’s unit, so it is taken in {unit, select, g {grams} other {kilos}}. If it is another, put it in the header, as in “Weight (lb)”.',
  },
  'import.problem.listedValues': {
    es: '«{value}» puede ser una lista. Elige entre separarla en una variante por valor (split) o conservarla como un solo valor (keep).',
    en: '“{value}” may be a list. Choose whether to make a variant of each value (split) or to take it as one value (keep).',
  },
  'import.problem.renamedValue': {
    es: 'Solo difiere de la fila {row} en mayúsculas o acentos, así que entra como «{value}», con su precio y sus existencias.',
    en: 'It differs from row {row} only in capitals or accents, so it comes in as “{value}”, with its own price and stock.',
  },
  'import.problem.tooManyTags': {
    es: 'Caben {limit} etiquetas de hasta {length} caracteres; las demás se omiten.',
    en: 'There is room for {limit} tags of up to {length} characters; the rest are left out.',
  },
  'import.problem.unreadableDiscount': {
    es: '«{value}» no se puede leer como descuento. Debe ser menor que el precio, y su tipo, PERCENT o AMOUNT.',
    en: '“{value}” can’t be read as a discount. It must be less than the price, and its type PERCENT or AMOUNT.',
  },
  'import.problem.unreadableSwatch': {
    es: '«{value}» no es un color. Escríbelo como #B4532A.',
    en: '“{value}” is not a color. Write it like #B4532A.',
  },
  'import.problem.unreadableFlag': {
    es: '«{value}» no se entiende aquí. Escribe sí o no.',
    en: '“{value}” can’t be understood here. Write yes or no.',
  },
  'import.problem.ambiguousNumber': {
    es: 'No se sabe si «{value}» lleva miles o decimales. Elige el separador decimal, o quita el de miles.',
    en: '“{value}” could have thousands or decimals. Choose the decimal mark, or remove the thousands separator.',
  },
  'import.problem.tooManyOptions': {
    es: 'El producto tiene más de {limit} opciones. Junta dos, o divídelo en varios.',
    en: 'The product has more than {limit} options. Join two, or split it into several.',
  },
  'import.problem.tooManyPictures': {
    es: 'El producto tiene más de {limit} fotos; se toman las primeras.',
    en: 'The product has more than {limit} pictures; the first ones are taken.',
  },
  'import.problem.missingParent': {
    es: 'El archivo no tiene el producto variable «{value}» al que pertenece esta variación.',
    en: 'The file doesn’t have the variable product “{value}” that this variation belongs to.',
  },
  'import.problem.notForSale': {
    es: 'Se omite: un producto agrupado, o externo y sin precio, no se vende por sí mismo.',
    en: 'Left out: a grouped product, or an external one with no price, isn’t sold by itself.',
  },
  'import.problem.externalProduct': {
    es: 'Este producto se vendía en otro sitio, así que entra oculto. Muéstralo si lo vendes tú.',
    en: 'This product was sold on another site, so it comes in hidden. Show it if you sell it yourself.',
  },
  'import.problem.noVariations': {
    es: 'Se omite: es un producto variable sin variaciones activas en el archivo.',
    en: 'Left out: it is a variable product with no enabled variations in the file.',
  },
  'import.problem.disabledVariation': {
    es: 'Esta variación está desactivada, así que se omite.',
    en: 'This variation is disabled, so it is left out.',
  },
  'import.problem.sharedStock': {
    es: 'Esta variación comparte existencias con las demás. Entra con 0: captura las suyas.',
    en: 'This variation shares its stock with the others. It comes in with 0: enter its own.',
  },
  'import.problem.anyValue': {
    es: 'Las variaciones valen para cualquier «{option}», así que el producto entra sin esa opción.',
    en: 'The variations stand for any “{option}”, so the product comes in without that option.',
  },
  'import.problem.unclosedQuote': {
    es: 'Unas comillas se abren y no se cierran. Puede que el archivo esté incompleto.',
    en: 'A quotation mark opens and never closes. The file may be cut short.',
  },
  'import.problem.extraCells': {
    es: 'La fila tiene más celdas que el encabezado. Pon entre comillas el texto que lleve comas.',
    en: 'The row has more cells than the header. Put quotation marks around text with commas.',
  },
  'import.problem.noProducts': {
    es: 'El archivo no tiene productos.',
    en: 'The file has no products.',
  },
  'import.problem.slugKept': {
    es: 'Otro producto ya tiene el enlace «{value}», así que este conserva el suyo.',
    en: 'Another product already has the link “{value}”, so this one keeps its own.',
  },
  'import.problem.missingHandle': {
    es: 'Falta el identificador que dice de qué producto es la fila.',
    en: 'The handle that says which product this row belongs to is missing.',
  },
  'import.problem.repeatedHandle': {
    es: 'La fila {row} ya usa este identificador para otro producto. Cambia uno de los dos.',
    en: 'Row {row} already uses this handle for another product. Change one of them.',
  },
  'import.problem.nameDiffers': {
    es: 'El nombre no es el de la fila {row}, que tiene el mismo identificador. Para cambiarlo, escríbelo igual en todas sus filas; si es otro producto, dale otro identificador y borra sus ID.',
    en: 'The name is not the one in row {row}, which has the same handle. To change it, write it alike in all its rows; for another product, give it another handle and clear its IDs.',
  },
  'import.problem.missingName': {
    es: 'Falta el nombre del producto.',
    en: 'The product has no name.',
  },
  'import.problem.tooLong': {
    es: 'El texto pasa de {limit} caracteres.',
    en: 'The text is longer than {limit} characters.',
  },
  'import.problem.missingPrice': { es: 'Falta el precio.', en: 'The price is missing.' },
  'import.problem.unreadableAmount': {
    es: '«{value}» no se puede leer como monto. Escríbelo como {example}.',
    en: '“{value}” can’t be read as an amount. Write it like {example}.',
  },
  'import.problem.unreadableWhole': {
    es: '«{value}» no se puede leer como peso. Escribe gramos enteros, de 0 a {limit, number}.',
    en: '“{value}” can’t be read as a weight. Write whole grams, from 0 to {limit, number}.',
  },
  'import.problem.unreadablePrice': {
    es: '«{value}» no se puede leer como precio. Escríbelo como {example}.',
    en: '“{value}” can’t be read as a price. Write it like {example}.',
  },
  'import.problem.zeroPrice': {
    es: 'El precio es 0, así que no se podrá pedir hasta que lo cambies.',
    en: 'The price is 0, so it can’t be ordered until you change it.',
  },
  'import.problem.unreadableStock': {
    es: '«{value}» no se puede leer como existencias. Escribe un número entero de hasta {limit, number}.',
    en: '“{value}” can’t be read as stock. Write a whole number up to {limit, number}.',
  },
  'import.problem.negativeStock': {
    es: 'Las existencias son {value}; se toman como 0.',
    en: 'The stock is {value}; it is taken as 0.',
  },
  'import.problem.noStockColumn': {
    es: 'No hay columna de existencias, así que los productos y las variantes nuevos se venderán sin límite hasta que las captures.',
    en: 'There is no stock column, so new products and variants sell without limit until you enter their stock.',
  },
  'import.problem.missingOptionName': {
    es: 'Hay valores de esta opción, pero falta su nombre.',
    en: 'This option has values but no name.',
  },
  'import.problem.repeatedOption': {
    es: 'El producto tiene dos veces la opción «{value}».',
    en: 'The product has the option “{value}” twice.',
  },
  'import.problem.missingOptionValue': {
    es: 'Falta el valor de «{option}».',
    en: 'The value of “{option}” is missing.',
  },
  'import.problem.repeatedVariant': {
    es: 'Repite la variante de la fila {row}. Cambia sus opciones o quítala; si es otro producto, dale su propio nombre o SKU.',
    en: 'This repeats the variant in row {row}. Change its options or remove it; if it is another product, give it its own name or SKU.',
  },
  'import.problem.tooManyVariants': {
    es: 'El producto tiene más de {limit} variantes. Divídelo en varios.',
    en: 'The product has more than {limit} variants. Split it into several.',
  },
}

import { collectProblems } from '@vitrina/shared/operations/problems'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readPostalCodes } from './read-postal-codes'

// The rows are made up, in SEPOMEX's layout.
const LINES = [
  'Aviso: este catálogo es de ejemplo, y no es el de Correos de México.',
  'd_codigo|d_asenta|d_tipo_asenta|D_mnpio|d_estado|d_ciudad',
  '01000|Peñón de Ejemplo|Colonia|Álvaro Obregón|Ciudad de México|',
  '01000|Unidad "La Niña"|Unidad habitacional|Álvaro Obregón|Ciudad de México|',
  '01000|Peñón\u00a0de  Ejemplo|Barrio|Álvaro Obregón|Ciudad de México|',
  '44100|Jardín, Sección 2|Colonia|Guadalajara|Jalisco|Guadalajara',
]
const PLACES = [
  {
    _id: '01000',
    municipality: 'Álvaro Obregón',
    neighborhoods: ['Peñón de Ejemplo', 'Unidad "La Niña"'],
  },
  { _id: '44100', municipality: 'Guadalajara', neighborhoods: ['Jardín, Sección 2'] },
]
const asDownloaded = (lines) => Buffer.from(lines.join('\r\n'), 'latin1')

async function read(bytes) {
  const { problems, complain } = collectProblems()
  return { places: await readPostalCodes(bytes, complain), problems }
}

test.each([
  ['as downloaded', asDownloaded(LINES)],
  ['in its ZIP', zipSync({ 'CP.txt': asDownloaded(LINES), '__MACOSX/._CP.txt': Buffer.from('x') })],
  [
    'saved by a spreadsheet',
    Buffer.from(LINES.slice(1).join('\n').replaceAll('|', ';').replace(/^0/gm, '')),
  ],
])('reads the file %s', async (_, bytes) => {
  expect(await read(bytes)).toEqual({ places: PLACES, problems: [] })
})

test.each([
  ['cut short', asDownloaded([...LINES, '45010|Colonia a med']), { code: 'postalRow', row: 7 }],
  ['of products', Buffer.from('Nombre,Precio\nBlusa,500'), { code: 'notSepomex' }],
  ['with no rows', asDownloaded(LINES.slice(0, 2)), { code: 'notSepomex' }],
  ['in XML', Buffer.from('<?xml version="1.0"?><NewDataSet/>'), { code: 'notSepomex' }],
  ['in a ZIP as Excel', zipSync({ 'CP.xls': Buffer.from('x') }), { code: 'notSepomex' }],
])('names what is wrong with a file %s', async (_, bytes, problem) => {
  expect(await read(bytes)).toMatchObject({ places: [], problems: [problem] })
})

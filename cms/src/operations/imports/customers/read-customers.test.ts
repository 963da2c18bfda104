import { expect, test } from 'vitest'
import { readCustomers } from './read-customers'

const texts = (cells) => cells.map(({ text }) => text)

async function read(lines, choices = {}) {
  const file = await readCustomers(Buffer.from(lines.join('\n')), choices, 'America/Mexico_City')
  return {
    ...file,
    people: file.people.map((person) => ({
      ...person,
      name: person.name?.text,
      emails: texts(person.emails),
      phones: texts(person.phones),
      unreadable: texts(person.unreadable),
    })),
    problems: file.problems.map(({ level, code, row, column }) =>
      [level, code, row, column].filter(Boolean).join(' '),
    ),
  }
}

test('Shopify’s export, with its apostrophes and its codes for states', async () => {
  const file = await read([
    'Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Company,Default Address Address1,Default Address Address2,Default Address City,Default Address Province Code,Default Address Country Code,Default Address Zip,Default Address Phone,Phone,Accepts SMS Marketing,Total Spent,Total Orders,Note,Tax Exempt,Tags',
    "'7712345678901,Ana,Peña,Ana@Example.com,yes,,Colima 12,Roma Norte,Cuauhtémoc,DF,MX,'06700,'3311223344,'+525512345678,no,10.00,1,Talla M,no,vip",
    "'7712345678902,Joe,Doe,joe@example.com,no,,1 Elm St,,Denver,CO,US,'80014,(415) 152-2671,,no,0.00,0,,no,",
    "'7712345678903,,,eva@example.com,no,,,,,,MX,,,,no,0.00,0,,no,",
  ])
  expect(file.layout).toBe('shopify')
  expect(file.people).toMatchObject([
    {
      name: 'Ana Peña',
      emails: ['ana@example.com'],
      phones: ['+525512345678', '+523311223344'],
      notes: ['Talla M', 'Tags: vip'],
      marketing: { accepts: true, source: 'shopify' },
      addresses: [
        {
          street: 'Colima 12',
          line2: 'Roma Norte',
          postalCode: '06700',
          state: 'Ciudad de México',
        },
      ],
    },
    { phones: [], unreadable: ['(415) 152-2671'], addresses: [{ state: 'CO', country: 'US' }] },
    { addresses: [], marketing: { accepts: false } },
  ])
  expect(file.problems).toEqual([
    'warning phoneAbroad 3 Default Address Phone',
    'warning keptInNotes',
  ])
})

test('Shopify’s older export', async () => {
  const file = await read([
    'First Name,Last Name,Email,Company,Address1,Address2,City,Province,Province Code,Country,Country Code,Zip,Phone,Accepts Marketing,Total Spent,Total Orders,Tags,Note,Tax Exempt',
    'Ana,Peña,ana@example.com,,Hidalgo 3,,Tulum,Quintana Roo,Q ROO,Mexico,MX,77760,,yes,0,0,,,no',
  ])
  expect(file).toMatchObject({ layout: 'shopify', problems: [] })
  expect(file.people[0].addresses).toEqual([
    {
      street: 'Hidalgo 3',
      postalCode: '77760',
      municipality: 'Tulum',
      state: 'Quintana Roo',
      country: 'México',
    },
  ])
})

test.each([
  'Name,Username,Last Active,Sign Up,Email,Orders,Total Spend,AOV,Country / Region,City,Region,Postal Code',
  'Nombre,Nombre de usuario,Última actividad,Fecha de registro,Correo electrónico,Pedidos,Gasto total,VMP,País / Región,Ciudad,Región,Código postal',
])('WooCommerce’s Analytics: %s', async (header) => {
  const file = await read([
    header,
    'Ana Peña,ana,2025-02-01T10:00:00,2024-03-04T10:00:00,ana@example.com,2,900,450,MX,Zapopan,JA,45010',
  ])
  expect(file).toMatchObject({ layout: 'woocommerce', problems: [] })
  expect(file.people).toMatchObject([
    {
      name: 'Ana Peña',
      marketing: null,
      since: new Date('2024-03-04T06:00:00Z'),
      addresses: [{ municipality: 'Zapopan', state: 'Jalisco', postalCode: '45010' }],
    },
  ])
})

test.each([
  'user_login,user_pass,user_email,billing_first_name,billing_last_name,billing_phone,billing_address_1,billing_postcode,shipping_first_name,shipping_last_name,shipping_address_1',
  'Usuario,Clave,Correo electrónico (facturación),Nombre (facturación),Apellidos (facturación),Teléfono (facturación),Dirección 1 (facturación),Código postal (facturación),Nombre (envío),Apellidos (envío),Dirección 1 (envío)',
])('WooCommerce’s billing and shipping columns: %s', async (header) => {
  const file = await read([
    header,
    'ana,$P$x,ana@example.com,Ana,Peña,33 1122 3344,Hidalgo 3,45010,Luz,Gil,Juárez 9',
  ])
  expect(file).toMatchObject({ layout: 'woocommerce', problems: [] })
  expect(file.people).toMatchObject([
    { name: 'Ana Peña', emails: ['ana@example.com'], phones: ['+523311223344'], notes: [] },
  ])
  expect(file.people[0].addresses).toEqual([
    { street: 'Hidalgo 3', postalCode: '45010' },
    { recipient: 'Luz Gil', street: 'Juárez 9' },
  ])
})

test('Tiendanube’s export, whose consent has a date', async () => {
  const file = await read([
    'Nombre completo;DNI;E-mail;Teléfono de contacto;Dirección;Número;Piso;Ciudad;Localidad;Provincia;Código postal;País;Total consumido (MXN);Fecha;Inscripción para newsletter;Marketing;Marketing (actualización)',
    'Ana Peña;;ana@example.com;+523311223344;Hidalgo;3;B;Zapopan;Centro;Jalisco;45010;México;10.00;02/01/2024;NO;Acepta;03/02/2025',
    'Eva Gil;;eva@example.com;;;;;;;;;;0.00;02/01/2024;02-01-2024;No acepta;02/01/2024',
  ])
  expect(file.layout).toBe('tiendanube')
  expect(file.people).toMatchObject([
    {
      marketing: { accepts: true, at: new Date('2025-02-03T06:00:00Z'), source: 'tiendanube' },
      addresses: [
        { exteriorNumber: '3', line2: 'B', neighborhood: 'Centro', municipality: 'Zapopan' },
      ],
    },
    { marketing: { accepts: false } },
  ])
  expect(file.problems).toEqual(['warning unreadConsent Inscripción para newsletter'])
})

test('a name is put together from its columns, and no part is repeated', async () => {
  const { people } = await read([
    'Nombre,Apellido paterno,Apellido materno',
    'Ana,Gil,Gil',
    'Eva Paz Luna,Paz,Luna',
    'Cruz,Cruz,',
  ])
  expect(people.map(({ name }) => name)).toEqual(['Ana Gil Gil', 'Eva Paz Luna', 'Cruz Cruz'])
})

test('only a plain yes is consent', async () => {
  const answers = ['Sí', 'TRUE', 'no', '', 'x', 'pendiente', '¿sí?']
  const file = await read([
    'Correo,Acepta promociones',
    ...answers.map((answer) => `a@example.com,${answer}`),
  ])
  expect(file.people.map(({ marketing }) => marketing?.accepts)).toEqual([
    true,
    true,
    false,
    ...Array(4),
  ])
  expect(file.problems).toEqual(
    [6, 7, 8].map((row) => `warning unclearConsent ${row} Acepta promociones`),
  )
})

test('a bad email or phone names its row and is set aside, and a cell may list several', async () => {
  const file = await read([
    'Nombre;Correo;Teléfono',
    'Ana;ana lopez@example.com;5.21551E+12',
    'Eva;eva@example.com, e@example.com;044 33 1122 3344 / 5512345678',
    'Luz;N/A;3311223344.0',
  ])
  expect(file.people).toMatchObject([
    { emails: [], phones: [], unreadable: ['ana lopez@example.com', '5.21551E+12'] },
    { emails: ['eva@example.com', 'e@example.com'], phones: ['+523311223344', '+525512345678'] },
    { emails: [], phones: ['+523311223344'], unreadable: [] },
  ])
  expect(file.problems.slice(0, 2)).toEqual([
    'warning badEmail 2 Correo',
    'warning badPhone 2 Teléfono',
  ])
})

test('an incomplete address stays so, and only the capital’s postal code gets its zero back', async () => {
  const file = await read([
    'Correo,Estado,CP',
    'a@example.com,CDMX,6700',
    'b@example.com,Jal.,4501',
    'c@example.com,BC,',
    'd@example.com,México,',
  ])
  expect(file.people.flatMap(({ addresses }) => addresses)).toEqual([
    { state: 'Ciudad de México', postalCode: '06700' },
    { state: 'Jalisco', postalCode: '4501' },
    { state: 'BC' },
    { state: 'México' },
  ])
  expect(file.problems).toEqual(['warning oddPostalCode 3 CP'])
})

test('unread columns that look like consent, an address or a contact are named, until the owner decides', async () => {
  const lines = [
    'Correo,No enviar,Domicilio fiscal,Contacto,Estado,Talla',
    'a@example.com,x,Hidalgo 3,3311223344,Activo,M',
  ]
  const file = await read(lines)
  expect(file.people[0].addresses).toEqual([])
  expect(file.problems).toEqual([
    'warning unreadConsent No enviar',
    'warning unreadAddress Domicilio fiscal',
    'warning unreadContact Contacto',
    'warning unreadAddress Estado',
  ])
  const mapping = {
    'No enviar': null,
    'Domicilio fiscal': 'address.street',
    Contacto: 'phone',
    Estado: null,
    Talla: 'extra',
  }
  expect(await read(lines, { mapping })).toMatchObject({
    problems: [],
    people: [{ notes: ['Talla: M'] }],
  })
})

test('a column’s dates settle whether the day or the month is first, or else it is said', async () => {
  const since = (...dates) =>
    read(['Correo,Cliente desde', ...dates.map((date) => `a@example.com,${date}`)])
  expect(await since('2/3/2024', '12/25/2024')).toMatchObject({
    problems: [],
    people: [{ since: new Date('2024-02-03T06:00:00Z') }, {}],
  })
  expect((await since('2/3/2024', 'ayer')).problems).toEqual([
    'warning dayFirst Cliente desde',
    'warning unclearDate 3 Cliente desde',
  ])
})

test.each([
  [['Nombre,Precio,Existencias', 'Blusa,450,3'], 'error productsFile'],
  [['Handle,Title,Variant Price', 'blusa,Blusa,450'], 'error productsFile'],
  [['Name,Email,Lineitem name', '#1001,ana@example.com,Blusa'], 'error ordersFile'],
  [['Nombre,Correo'], 'error noCustomers'],
  [['Ana,ana@example.com', 'Eva,eva@example.com'], 'warning headerIsCustomer'],
  [['Nombre,Notas', ',Talla M'], 'error nobody 2'],
  [['Nombre,Notas', 'Total,25'], 'warning totalRow 2'],
  [['Nombre,Correo', '#REF!,ana@example.com'], 'error formulaError 2 Nombre'],
  [['Nombre,Correo', `${'a'.repeat(121)},ana@example.com`], 'error customerTextTooLong 2 Nombre'],
])('%j gives nobody, and says %s', async (lines, problem) => {
  const file = await read(lines)
  expect(file.people).toEqual([])
  expect(file.problems).toContain(problem)
})

test('numbers that a spreadsheet dressed up are read, and a rule or a total is no customer', async () => {
  const file = await read([
    'Nombre;Teléfono;Calle;Número;CP',
    'Ana;3,311,223,344;Hidalgo;3.0;45010.0',
    'Eva;3.311223344E+09',
    '-----;---',
    'Total;6622446688999',
  ])
  expect(file.people).toMatchObject([
    { phones: ['+523311223344'], addresses: [{ exteriorNumber: '3', postalCode: '45010' }] },
    { phones: ['+523311223344'] },
  ])
  expect(file.problems).toEqual(['warning totalRow 5'])
})

test('a list of emails alone is read, but a title above a table is no such list', async () => {
  expect(await read(['Correo', 'ana@example.com', 'eva@example.com'])).toMatchObject({
    problems: [],
    people: [{ emails: ['ana@example.com'] }, { emails: ['eva@example.com'] }],
  })
  const titled = await read(['Cliente', 'Quién;Dónde', 'Ana;León'])
  expect(titled.columns.map(({ header }) => header)).toEqual(['Quién', 'Dónde'])
  expect((await read(['ana@example.com', 'eva@example.com'])).problems).toEqual([
    'error noCustomerTable',
  ])
})

test.each(['37 000', '37.000', '37,000'])(
  'the postal code %s loses its thousands mark',
  async (code) => {
    const { people } = await read(['Correo;CP', `ana@example.com;${code}`])
    expect(people[0].addresses).toEqual([{ postalCode: '37000' }])
  },
)

test('a column that says who unsubscribed is named, whatever its header', async () => {
  const lines = ['Email,Status', 'a@example.com,cleaned', 'b@example.com,unsubscribed']
  expect((await read(lines)).problems).toEqual(['warning unreadConsent Status'])
})

import {
  createPose,
  localToWorld,
  posedBounds,
  posedVertices,
  sampleClip,
} from 'halfspace/animation';
import { seededRandom } from 'halfspace/math';
import { HalfspaceError, applySteps, loadModel } from 'halfspace/model';
import { describe, expect, test, vi } from 'vitest';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';
import { PNG, rounded, triangle } from '../../support/gltf.ts';
import {
  BVH,
  MTL,
  OBJ,
  bytesOf,
  collada,
  colladaAnimation,
  compressed,
  fbx,
} from '../../support/models.ts';

const FILES = { 'my paint.mtl': bytesOf(MTL), 'red brick.png': PNG };
const load = (file, resolve = (path) => FILES[path]) =>
  loadModel(typeof file === 'string' ? bytesOf(file) : file, { resolve });
const at = (scene, seconds) => sampleClip(scene.clips[0], seconds, createPose(scene));
const nodeNamed = (scene, name) => scene.nodes.findIndex((node) => node.name === name);
const placeOf = (scene, seconds, name) =>
  rounded(localToWorld(at(scene, seconds))[nodeNamed(scene, name)].slice(12, 15));
const verticesOf = (scene, seconds, name) =>
  rounded(posedVertices(scene, at(scene, seconds), nodeNamed(scene, name)));
const expectRefusal = (file, code, words) =>
  expect(load(file)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });

const TEXTS = { BVH, OBJ, COLLADA: collada(), FBX: fbx() };

test.for([
  [
    'gltf',
    triangle()
      .clip('slide', [0, 'translation', [0, 4], [0, 0, 0, 4, 0, 0]])
      .glb(),
    'body',
    1,
  ],
  ['collada', collada(), 'Head', 1],
  ['bvh', BVH, 'Hips', 0.5],
  ['fbx', fbx(), 'parent', 30],
])('a 4 s clip lasts 4 s in %s, and then holds', async ([format, file, node, ticksPerSecond]) => {
  const scene = await load(file);
  expect(scene).toMatchObject({ format, warnings: [], clips: [{ duration: 4, ticksPerSecond }] });
  expect([-1, 1, 4, 9].map((seconds) => placeOf(scene, seconds, node)[0])).toEqual([0, 1, 4, 4]);
  expect(structuredClone(scene)).toEqual(scene);
});

describe.for(Object.entries(TEXTS))('%s', ([format, text]) => {
  test.for([
    ['a byte order mark', bytesOf(`\ufeff${text}`)],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    [
      'tabs',
      text.replace(/^ +/gm, '\t').replace(/(\d) (?=[\d-])/g, format === 'FBX' ? '$&' : '$1\t'),
    ],
    ['blank lines', `\n\n${text.replaceAll('\n', '  \n\n')}`],
    ['no last line ending', text.trimEnd()],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('reads the same with %s', async ([, changed]) => {
    expect(await load(changed)).toEqual(await load(text));
  });

  test('with a letter in Windows-1252 still reads, and names the cause', async () => {
    const comments = { COLLADA: '<!-- é -->', FBX: '; é', OBJ: '# é' };
    const changed = comments[format]
      ? `${text}\n${comments[format]}`
      : text.replace(/ROOT |"name": ?"/, '$&é');
    const { warnings } = await load(Buffer.from(changed, 'latin1'));
    expect(warnings).toEqual([expect.stringMatching(/^Line \d+ .* not UTF-8/)]);
  });

  test('with seeded damage is refused by name, or else poses to finite numbers', async () => {
    const random = seededRandom(7);
    const below = (count) => Math.floor(random() * count);
    const odd = [
      '',
      '-1',
      '0',
      '1e38',
      '99999999999',
      '0.5',
      'NaN',
      '{',
      '}',
      '\n',
      '<',
      '#world',
      '__proto__',
    ];
    const pieces = text.split(/([\w.#-]+)/);
    const outcomes = new Set();
    for (let round = 0; round < 600; round++) {
      const changed = [...pieces];
      const where = below(pieces.length) | 1;
      changed[where] = round % 2 ? odd[below(odd.length)] : pieces[below(pieces.length) | 1];
      if (round % 7 === 0) changed.splice(below(pieces.length), below(30));
      const scene = await load(changed.join('')).catch((error) => error);
      outcomes.add(scene instanceof Error);
      if (scene instanceof Error) {
        expect(scene).toBeInstanceOf(HalfspaceError);
        // Our own parsers name the fault; they do not trip over it.
        if (format !== 'FBX') expect(scene.message).not.toMatch(/file is not valid/);
        continue;
      }
      const ready = applySteps(scene, { triangulate: true, normals: true, tangents: true });
      const { min, max } = posedBounds(ready, scene.clips[0] ? at(ready, 1) : createPose(ready));
      expect([...min, ...max].some(Number.isNaN), `round ${round}`).toBe(false);
    }
    expect(outcomes.size).toBe(2);
  });
});

describe('BVH', () => {
  test("each joint's own order of channels is honoured", async () => {
    const scene = await load(BVH);
    // X then Z takes +Y to -X. Z then X takes it to +Z.
    expect(placeOf(scene, 2, 'Left Arm/End')).toEqual([0, 1.5, 0]);
    expect(placeOf(scene, 4, 'Left Arm')).toEqual([4, 0, 1.5]);
  });

  test.for([2, 4])('a count of %i for 3 frames is a warning', async (count) => {
    const scene = await load(BVH.replace('Frames: 3', `Frames: ${count}`));
    expect(scene.clips[0].duration).toBe(4);
    expect(scene.warnings).toEqual([`The file declares ${count} frames, but holds 3.`]);
  });

  test('braces may share a line, keywords may be in lower case, and commas may be decimal', async () => {
    const loose = BVH.replace(/\s+\{/g, ' {').replace('MOTION', 'motion').replace('1.5', '1,5');
    expect(await load(loose)).toEqual(await load(BVH));
  });

  test.for([
    ['truncated', 'declares 30 frames', BVH.replace('Frames: 3', 'Frames: 30')],
    ['truncated', 'Line 21', BVH.slice(0, -5)],
    ['truncated', 'before "MOTION"', BVH.slice(0, 90 + BVH.indexOf('JOINT'))],
    ['corrupt', 'Line 20: the frame has 8', BVH.replace('2 0 0 0', '2 0 0')],
    ['corrupt', 'Line 9: "Wrotation"', BVH.replace('3 Xrotation', '3 Wrotation')],
    ['corrupt', 'cannot last 0', BVH.replace('2.0', '0')],
    ['limit-exceeded', '4,096', `HIERARCHY\nROOT a {\n${'JOINT b {\n'.repeat(4096)}`],
  ])('the error is %s, and says: %s', ([code, words, text]) => expectRefusal(text, code, words));
});

describe('OBJ', () => {
  test('faces keep their corners, and vertices record their place in the file', async () => {
    const { meshes, materials, nodes, warnings } = await load(OBJ);
    const [{ primitive, faceSizes, sourceVertices, indices, uvs }] = meshes;
    expect([nodes[0].name, primitive, [...faceSizes], warnings]).toEqual([
      'ell',
      'polygons',
      [6, 2, 2, 1],
      [],
    ]);
    expect([...indices].map((vertex) => sourceVertices[vertex])).toEqual([
      1, 2, 3, 4, 5, 0, 5, 4, 4, 3, 0,
    ]);
    expect([...uvs[0].subarray(0, 2)]).toEqual([1, 0.75]);
    expect(materials).toMatchObject([
      { name: 'Material #25', colour: [1, 0.5, 0], alphaMode: 'BLEND' },
    ]);
  });

  test("a picture on the author's disk is found by its name", async () => {
    const { materials, textures } = await load(OBJ.replace('Material #25', 'brick'));
    expect(materials[0]).toMatchObject({
      colour: [1, 1, 1],
      maps: { colour: { texture: 0, scale: [2, 2] } },
    });
    expect(textures[0].mimeType).toBe('image/png');
  });

  test('positions alone are a cloud of points, with their colours', async () => {
    const [mesh] = (await load('v 0 0 0 1 0 0\nv 1 \\\n 2 3 # the second\n')).meshes;
    expect([mesh.primitive, [...mesh.positions]]).toEqual(['points', [0, 0, 0, 1, 2, 3]]);
    expect([...mesh.colours]).toEqual([1, 0, 0, 1, 1, 1, 1, 1]);
  });

  test.for([
    ['Line 14: there is no position 7', OBJ.replace('6/1/1', '7/1/1')],
    ['Line 14: there is no position "0"', OBJ.replace('6/1/1', '0/1/1')],
    ['Line 5: expected a number', OBJ.replace('2.5', 'wide')],
    ['Line 5: a number is missing', OBJ.replace('2.5 0 0', '2.5 0')],
  ])('the error says: %s', ([words, text]) => expectRefusal(text, 'corrupt', words));
});

describe('COLLADA', () => {
  test('two rigs may each have a Head, and a vertex with no weight stays put', async () => {
    const scene = await load(collada());
    const xs = (name) => verticesOf(scene, 2, name).filter((_, part) => part % 3 === 0);
    expect([...scene.meshes[0].sourceVertices]).toEqual([1, 2, 3, 0]);
    expect(xs('a-body')).toEqual([3.5, 3.5, 0, 2]);
    expect(xs('b-body')).toEqual([101.5, 101.5, 0, 100]);
    expect(scene.materials).toMatchObject([
      { name: 'Red & brick', maps: { colour: { texture: 0 } } },
    ]);
  });

  test('the unit and the up axis are applied, and recorded', async () => {
    const scene = await load(
      collada().replace('meter="1"', 'meter="0.01"').replace('Y_UP', 'Z_UP'),
    );
    expect(verticesOf(scene, 0, 'a-body').slice(3, 6)).toEqual([0.015, 0, -0.01]);
    expect(scene.conversion.scale).toBe(0.01);
    expect(rounded(scene.conversion.rotation)).toEqual([-0.70711, 0, 0, 0.70711]);
  });

  test('an angle that runs to 360 makes a whole turn', async () => {
    const scene = await load(collada(colladaAnimation('a-head/turn.ANGLE', '0 4', '0 360')));
    expect(verticesOf(scene, 1, 'a-body').slice(0, 2)).toEqual([0, 1.5]);
    expect(verticesOf(scene, 3, 'a-body').slice(0, 2)).toEqual([0, -1.5]);
  });

  test('steps hold, and Bézier curves ease', async () => {
    const stepped = await load(
      collada(colladaAnimation('a-head/move.X', '0 2 4', '0 5 1', 'STEP')),
    );
    expect([1.99, 2, 3.99].map((seconds) => placeOf(stepped, seconds, 'Head')[0])).toEqual([
      0, 5, 5,
    ]);
    const handles = { IN_TANGENT: '-1 0 2 4', OUT_TANGENT: '1 0 4 4' };
    const eased = await load(
      collada(colladaAnimation('a-head/move.X', '0 3', '0 4', 'BEZIER', handles)),
    );
    expect(placeOf(eased, 1, 'Head')[0]).toBeCloseTo((4 * 7) / 27, 1);
  });

  test('a morph controller gives targets, and its weights can be driven', async () => {
    const [square] = collada().match(/<geometry.*<\/geometry>/s);
    const tall = square
      .replaceAll('square', 'tall')
      .replaceAll('places', 'highs')
      .replace('1.5 1 0', '1.5 3 0');
    const morph = `<controller id="morph"><morph source="#square">
      <source id="shapes"><IDREF_array>tall</IDREF_array></source>
      <source id="amounts"><float_array>0</float_array></source>
      <targets><input semantic="MORPH_TARGET" source="#shapes"/><input semantic="MORPH_WEIGHT" source="#amounts"/></targets>
    </morph></controller>`;
    const text = collada(colladaAnimation('amounts(0)', '0 4', '0 1'))
      .replace(square, square + tall)
      .replace('<skin source="#square">', '<skin source="#morph">')
      .replace('</library_controllers>', `${morph}$&`);
    expect(verticesOf(await load(text), 1, 'a-body').slice(3, 6)).toEqual([1.5, 1.5, 0]);
  });

  test.for([
    ['truncated', '</COLLADA>', collada().slice(0, -40)],
    ['corrupt', 'line 3', collada().replace('</asset>', '</assets>')],
    ['corrupt', 'a cycle', collada().replace('<translate>0', '<instance_node url="#a"/>$&')],
    ['corrupt', '"#nothing", which is not in the file', collada().replace('#places"', '#nothing"')],
    ['corrupt', 'the joint "Neck"', collada().replace('>Head<', '>Neck<')],
    ['corrupt', 'entry 9 of a list of 4', collada().replace('<p>1', '<p>9')],
    [
      'limit-exceeded',
      '4,096',
      collada().replace('<translate>0', `${'<node>'.repeat(5000)}${'</node>'.repeat(5000)}$&`),
    ],
  ])('the error is %s, and says: %s', ([code, words, text]) => expectRefusal(text, code, words));
});

describe('FBX', () => {
  const vector = (name, value) => `P: "${name}", "Vector3D", "Vector", "",${value}\n`;

  test('centimetres become metres, and blend shapes play', async () => {
    const scene = await load(fbx());
    expect(verticesOf(scene, 2, 'child')).toEqual([2, 0, 0, 3, 0, 0, 2, 1, 0.25]);
    expect(scene.conversion.scale).toBe(0.01);
    expect(scene.clips[0].extras).toEqual({ start: 1 });
  });

  test('a picture with a Windows path is found', async () => {
    const paint = String.raw`Objects: {
      Material: 30, "Material::paint", "" {
        ShadingModel: "lambert"
      }
      Texture: 31, "Texture::brick", "" {
        RelativeFilename: "..\art\red brick.png"
      }`;
    const links = 'Connections: {\nC: "OO",30,3\nC: "OP",31,30, "DiffuseColor"';
    const scene = await load(fbx().replace('Objects: {', paint).replace('Connections: {', links));
    expect(scene.materials).toMatchObject([{ name: 'paint', maps: { colour: { texture: 0 } } }]);
  });

  test('a model turns about its pivot', async () => {
    const scene = await load(
      fbx('', vector('Lcl Rotation', '0,0,90') + vector('RotationPivot', '100,0,0')),
    );
    expect(verticesOf(scene, 0, 'child').slice(0, 6)).toEqual([1, -1, 0, 1, 0, 0]);
  });

  test.for([
    [0, [0, 3, 0]],
    [1, [0, 2, 0]],
    [2, [0, 1, 0]],
  ])("inherit type %i takes the parent's scale in its own way", async ([type, corner]) => {
    const child = `${vector('Lcl Rotation', '0,0,90')}P: "InheritType", "enum", "", "",${type}`;
    const scene = await load(fbx(vector('Lcl Scaling', '3,2,1'), child));
    expect(verticesOf(scene, 0, 'child').slice(3, 6)).toEqual(corner);
  });

  test.for([
    ['truncated', 'truncated', fbx().slice(0, -20)],
    ['corrupt', 'closes nothing', fbx().replace('Objects:', '}\nObjects:')],
    ['unsupported', 'FBX 6.1', fbx().replace('7.4.0', '6.1.0').replace('7400', '6100')],
    ['corrupt', 'a cycle', fbx().replace('"OO",2,0', '"OO",2,3')],
  ])('the error is %s, and says: %s', ([code, words, text]) => expectRefusal(text, code, words));

  test('an array that would inflate to gigabytes is refused', async () => {
    const file = Buffer.alloc(80);
    file.write('Kaydara FBX Binary  \0\x1a');
    [7400, 54, 1, 13].forEach((value, word) => file.writeUInt32LE(value, 23 + word * 4));
    file.write('\x01Ad', 39);
    file.writeUInt32LE(4e8, 42);
    await expectRefusal(file, 'limit-exceeded', '1 GB');
  });
});

test.for([
  ['OBJ', OBJ.replace('my paint.mtl', 'https://example.invalid/paint.mtl')],
  ['COLLADA', collada().replace('red%20brick.png', 'https://example.invalid/a.png')],
])('a URL in %s is a warning, and nobody is asked for it', async ([, text]) => {
  const resolve = vi.fn();
  expect((await load(text, resolve)).warnings).toEqual([
    expect.stringContaining('example.invalid'),
  ]);
  expect(resolve).not.toHaveBeenCalled();
});

test.for(['draco', 'meshopt'])(
  '%s gives the same poses, and survives a damaged file',
  async (method) => {
    const plain = await buildAvatar();
    const packed = await compressed(plain, method);
    const start = 28 + Buffer.from(packed).readUInt32LE(12);
    await expect(load(packed.slice().fill(0, start))).rejects.toMatchObject({ code: 'corrupt' });

    const [before, after] = [await load(plain), await load(packed)];
    const [expected, found] = [before, after].map((scene) =>
      Object.values(posedBounds(scene, at(scene, 1))).flat(),
    );
    expect(packed.length).toBeLessThan(plain.length);
    expect(after.warnings).toEqual([]);
    expect(found).toEqual(expected.map((value) => expect.closeTo(value, 3)));
  },
);

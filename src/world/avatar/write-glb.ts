import { Document, WebIO, type Accessor, type GLTF, type Node } from '@gltf-transform/core';
import { v3, type Quat, type Vec3 } from '../../lib/math/index.ts';
import { mix, steps } from './curves.ts';
import { solve, type Motion } from './posture.ts';
import { JOINTS, jointNumber, restAt, restOffset, type JointName } from './skeleton.ts';
import { triangulate, type Surface, type Weights } from './surface.ts';

/** Surfaces that share a material, and so a draw call. */
interface Part {
  material: string;
  /** Multiplies the colours of the vertices. */
  colour: Vec3;
  surfaces: Surface[];
}

const BYTE_MAX = 255;
const SHORT_MAX = 32767;
/** How much of its height an eye keeps in a blink. */
const SHUT_EYE = 0.12;

type Numbers = NonNullable<ReturnType<Accessor['getArray']>>;

function store(document: Document, type: GLTF.AccessorType, numbers: Numbers): Accessor {
  const [buffer] = document.getRoot().listBuffers();
  return document.createAccessor('', buffer).setType(type).setArray(numbers);
}

/** Four joints, and four weights as bytes that add up to exactly 255. */
function slots(weights: Weights): { joints: number[]; shares: number[] } {
  const pulls = Object.entries(weights).sort(([, a], [, b]) => b - a);
  const shares = [0, 1, 2, 3].map((slot) => Math.round((pulls[slot]?.[1] ?? 0) * BYTE_MAX));
  shares[0] = BYTE_MAX - shares[1] - shares[2] - shares[3];
  const joints = shares.map((share, slot) => share && jointNumber(pulls[slot][0] as JointName));
  return { joints, shares };
}

function buildPrimitive(document: Document, part: Part, isSkinned = true) {
  const { vertices, normals, indices } = triangulate(part.surfaces);
  const positions = vertices.flatMap((vertex) => vertex.position);
  const colours = vertices.flatMap(({ colour }) =>
    [...colour, 1].map((value) => Math.round(value * BYTE_MAX)),
  );
  const bytes = (numbers: number[]) => store(document, 'VEC4', new Uint8Array(numbers));
  const material = document
    .createMaterial(part.material)
    .setBaseColorFactor([...part.colour, 1])
    .setMetallicFactor(0)
    .setRoughnessFactor(0.8);

  const primitive = document
    .createPrimitive()
    .setMaterial(material)
    .setIndices(store(document, 'SCALAR', new Uint16Array(indices)))
    .setAttribute('POSITION', store(document, 'VEC3', new Float32Array(positions)))
    .setAttribute('NORMAL', store(document, 'VEC3', new Float32Array(normals.flat())))
    .setAttribute('COLOR_0', bytes(colours).setNormalized(true));
  if (!isSkinned) return primitive;

  const skin = vertices.map((vertex) => slots(vertex.weights));
  return primitive
    .setAttribute('JOINTS_0', bytes(skin.flatMap(({ joints }) => joints)))
    .setAttribute('WEIGHTS_0', bytes(skin.flatMap(({ shares }) => shares)).setNormalized(true));
}

function addClip(document: Document, nodes: Node[], motion: Motion): void {
  const phases = steps(motion.keys);
  const postures = phases.map((phase) => motion.at(phase));
  const seconds = phases.map((phase) => phase * motion.seconds);
  const times = store(document, 'SCALAR', new Float32Array(seconds));
  const animation = document.createAnimation(motion.name).setExtras(motion.extras ?? {});

  const drive = (joint: JointName, path: GLTF.AnimationChannelTargetPath, values: Accessor) => {
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values);
    const channel = document.createAnimationChannel().setSampler(sampler).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setTargetNode(nodes[jointNumber(joint)]));
  };

  const hips = postures.flatMap(({ shift }) => v3.add(restAt('hips'), shift));
  drive('hips', 'translation', store(document, 'VEC3', new Float32Array(hips)));

  const solved = postures.map(solve);
  for (const { name } of JOINTS) {
    const turns = solved.map((rotations): Quat => rotations[name] ?? [0, 0, 0, 1]);
    const shorts = Int16Array.from(turns.flat(), (value) => Math.round(value * SHORT_MAX));
    const staysAtRest = shorts.every((value, at) => at % 4 === 3 || value === 0);
    if (!staysAtRest) drive(name, 'rotation', store(document, 'VEC4', shorts).setNormalized(true));
  }

  if (postures.some(({ blink }) => blink)) {
    const scales = postures.flatMap(({ blink = 0 }) => [1, mix(1, SHUT_EYE, blink), 1]);
    const squash = store(document, 'VEC3', new Float32Array(scales));
    drive('leftEye', 'scale', squash);
    drive('rightEye', 'scale', squash);
  }
}

/** Puts the skeleton, the parts that it bends and its clips into a GLB file. */
export function writeGlb(parts: Part[], motions: Motion[]): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();

  const nodes = JOINTS.map((joint) =>
    document.createNode(joint.name).setTranslation(restOffset(joint)),
  );
  const skin = document.createSkin('skeleton').setSkeleton(nodes[0]);
  for (const [number, { parent }] of JOINTS.entries()) {
    if (parent) nodes[jointNumber(parent)].addChild(nodes[number]);
    skin.addJoint(nodes[number]);
  }
  // No joint is turned at rest, so its inverse bind matrix only moves it back to the origin.
  const inverses = JOINTS.flatMap(({ at: [x, y, z] }) => [
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 0, 1, 0],
    [-x, -y, -z, 1],
  ]);
  skin.setInverseBindMatrices(store(document, 'MAT4', new Float32Array(inverses.flat())));

  const mesh = document.createMesh('avatar');
  for (const part of parts) mesh.addPrimitive(buildPrimitive(document, part));
  const body = document.createNode('avatar').setMesh(mesh).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(nodes[0]).addChild(body));

  for (const motion of motions) addClip(document, nodes, motion);
  return new WebIO().writeBinary(document);
}

/** Puts one part that does not bend into a GLB file. */
export function writeRigidGlb(name: string, part: Part): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  const mesh = document.createMesh(name).addPrimitive(buildPrimitive(document, part, false));
  const node = document.createNode(name).setMesh(mesh);
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return new WebIO().writeBinary(document);
}

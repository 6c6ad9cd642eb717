// Small models in each format. In every one that can move, a clip slides x from 0 to 4 in 4 s.

import { NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

export const bytesOf = (text) => new TextEncoder().encode(text);

export const BVH = `HIERARCHY
ROOT Hips
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Left Arm
  {
    OFFSET 0 1.5 0
    CHANNELS 3 Xrotation Zrotation Yrotation
    End Site
    {
      OFFSET 0 2 0
    }
  }
}
MOTION
Frames: 3
Frame Time: 2.0
0 0 0 0 0 0 0 0 0
2 0 0 0 0 0 90 90 0
4 0 0 90 90 0 0 0 0
`;

export const OBJ = `# An L and a tail
mtllib my paint.mtl
o ell
v 0 0 0
v 2.5 0 0
v 2.5 1 0
v 1 1 0
v 1 2 0
v 0 2 0
vt 0 0.25
vt 1 0.25
vn 0 0 1
usemtl Material #25
f 2/2/1 3/2/1 4/1/1 5/1/1 6/1/1 1/1/1
l -1 -2 -3
p 1
`;

export const MTL = `newmtl Material #25
Kd 1 0.5 0
d 0.5
newmtl brick
Kd 0 0 0
map_Kd -s 2 2 1 C:\\art\\red brick.png
`;

const source = (id, stride, values, kind = 'float') =>
  `<source id="${id}"><${kind}_array id="${id}-array">${values}</${kind}_array>
    <technique_common><accessor source="#${id}-array" stride="${stride}"/></technique_common></source>`;

const IDENTITY = '1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1';

/** A COLLADA animation of one target. `more` is by semantic, such as `IN_TANGENT`. */
export function colladaAnimation(target, times, values, kind = 'LINEAR', more = {}) {
  const id = target.replace(/\W/g, '-');
  const lists = Object.entries({ INPUT: times, OUTPUT: values, INTERPOLATION: kind, ...more });
  return `<animation>
    ${lists.map(([name, list]) => source(id + name, 1, list, name === 'INTERPOLATION' ? 'Name' : 'float')).join('\n')}
    <sampler id="${id}">${lists.map(([name]) => `<input semantic="${name}" source="#${id}${name}"/>`).join('')}</sampler>
    <channel source="#${id}" target="${target}"/>
  </animation>`;
}

const rig = (name, x) => `<node id="${name}" name="${name}"><translate>${x} 0 0</translate>
    <node id="${name}-head" sid="Head" name="Head" type="JOINT">
      <translate sid="move">0 0 0</translate><rotate sid="turn">0 0 1 0</rotate>
    </node>
  </node>
  <node name="${name}-body"><instance_controller url="#skin"><skeleton>#${name}</skeleton>
    <bind_material><technique_common><instance_material symbol="coat" target="#red"/></technique_common></bind_material>
  </instance_controller></node>`;

/** A square that is shown twice, skinned to two rigs that each have a Head. */
export const collada = (animations = colladaAnimation('a-head/move.X', '0 4', '0 4')) =>
  `<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="1"/><up_axis>Y_UP</up_axis></asset>
<library_images><image id="picture"><init_from>red%20brick.png</init_from></image></library_images>
<library_effects><effect id="effect"><profile_COMMON>
  <newparam sid="surface"><surface type="2D"><init_from>picture</init_from></surface></newparam>
  <newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>
  <technique sid="common"><lambert><diffuse><texture texture="sampler"/></diffuse></lambert></technique>
</profile_COMMON></effect></library_effects>
<library_materials><material id="red" name="Red &amp; brick"><instance_effect url="#effect"/></material></library_materials>
<library_geometries><geometry id="square"><mesh>
  ${source('places', 3, '0 0 0 1.5 0 0 1.5 1 0 0 1 0')}
  ${source('uvs', 2, '0 0 1 0.25')}
  <vertices id="corners"><input semantic="POSITION" source="#places"/></vertices>
  <polylist material="coat" count="1">
    <input semantic="VERTEX" source="#corners" offset="0"/><input semantic="TEXCOORD" source="#uvs" offset="1"/>
    <vcount>4</vcount><p>1 1 2 1 3 0 0 0</p>
  </polylist>
</mesh></geometry></library_geometries>
<library_controllers><controller id="skin"><skin source="#square">
  ${source('joints', 1, 'Head', 'Name')}
  ${source('binds', 16, IDENTITY)}
  ${source('weights', 1, '0.49')}
  <joints><input semantic="JOINT" source="#joints"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
  <vertex_weights count="4">
    <input semantic="JOINT" source="#joints" offset="0"/><input semantic="WEIGHT" source="#weights" offset="1"/>
    <vcount>1 1 1 0</vcount><v>0 0 0 0 0 0</v>
  </vertex_weights>
</skin></controller></library_controllers>
<library_animations>${animations}</library_animations>
<library_visual_scenes><visual_scene id="world">${rig('a', 0)}${rig('b', 100)}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#world"/></scene>
</COLLADA>
`;

const SECOND = 46186158000;

/** A triangle in centimetres, in a model that hangs from another. The arguments are properties. */
export const fbx = (ofParent = '', ofChild = '') => `; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UnitScaleFactor", "double", "Number", "",1
    P: "TimeMode", "enum", "", "",6
  }
}
Objects: {
  Geometry: 1, "Geometry::triangle", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,100,0,0,0,100,0
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::parent", "Null" {
    Properties70: {
      ${ofParent}
    }
  }
  Model: 3, "Model::child", "Mesh" {
    Properties70: {
      ${ofChild}
    }
  }
  Deformer: 20, "Deformer::face", "BlendShape" {
  }
  Deformer: 21, "SubDeformer::bulge", "BlendShapeChannel" {
    DeformPercent: 0
  }
  Geometry: 22, "Geometry::bulge", "Shape" {
    Indexes: *1 {
      a: 2
    }
    Vertices: *3 {
      a: 0,0,50
    }
  }
  AnimationStack: 10, "AnimStack::slide", "" {
    Properties70: {
      P: "LocalStart", "KTime", "Time", "",${SECOND}
      P: "LocalStop", "KTime", "Time", "",${5 * SECOND}
    }
  }
  AnimationLayer: 11, "AnimLayer::base", "" {
  }
${[
  [12, 'T', 400],
  [14, 'DeformPercent', 100],
]
  .map(
    ([id, name, end]) => `  AnimationCurveNode: ${id}, "AnimCurveNode::${name}", "" {
  }
  AnimationCurve: ${id + 1}, "AnimCurve::", "" {
    KeyTime: *2 {
      a: ${SECOND},${5 * SECOND}
    }
    KeyValueFloat: *2 {
      a: 0,${end}
    }
    KeyAttrFlags: *1 {
      a: 4
    }
    KeyAttrDataFloat: *4 {
      a: 0,0,0,0
    }
    KeyAttrRefCount: *1 {
      a: 2
    }
  }`,
  )
  .join('\n')}
}
Connections: {
  C: "OO",2,0
  C: "OO",3,2
  C: "OO",1,3
  C: "OO",20,1
  C: "OO",21,20
  C: "OO",22,21
  C: "OO",11,10
  C: "OO",12,11
  C: "OO",14,11
  C: "OP",12,2, "Lcl Translation"
  C: "OP",13,12, "d|X"
  C: "OP",14,21, "DeformPercent"
  C: "OP",15,14, "d|DeformPercent"
}
`;

/** The same GLB file, compressed with `'draco'` or `'meshopt'`. */
export async function compressed(glb, method) {
  await MeshoptEncoder.ready;
  const extension = method === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression;
  const io = new NodeIO().registerExtensions([extension]).registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });
  const document = await io.readBinary(glb);
  document.createExtension(extension).setRequired(true);
  return io.writeBinary(document);
}

"use strict";var p=Object.defineProperty;var tv=Object.getOwnPropertyDescriptor;var Ov=Object.getOwnPropertyNames;var Pv=Object.prototype.hasOwnProperty;var av=(w,v)=>{for(var A in v)p(w,A,{get:v[A],enumerable:!0})},Rv=(w,v,A,B)=>{if(v&&typeof v=="object"||typeof v=="function")for(let E of Ov(v))!Pv.call(w,E)&&E!==A&&p(w,E,{get:()=>v[E],enumerable:!(B=tv(v,E))||B.enumerable});return w};var xv=w=>Rv(p({},"__esModule",{value:!0}),w);var fv={};av(fv,{createRenderer:()=>Xv});module.exports=xv(fv);var m=["#f08a3c","#7f8b9b","#22a699","#4c8dff","#e5568a"],Dv="#e6b42266",Cv=["#f08a3c","#d9622b","#f5b04c","#e4753a","#c98a2e"],V=w=>w?.[Symbol.for("carom.looks")],j=({alive:w},{types:v},A)=>w[A]&&!(v[A]&16);function Fv({colors:w,types:v,geometries:A},B){let E=w[B];if(E)return E;let D=v[B];if(D)return D&8?Dv:m[D];let{shape:e}=A[B];return e==="circle"||e==="sphere"?m[0]:Cv[B%Cv.length]}var Qv=({color:w,sensor:v})=>w??(v?Dv:void 0),ev=(w,v)=>w.parts?.flatMap(A=>ev(A,Qv(A)??v).map(B=>({color:B.color,
geometry:{...w,parts:[B.geometry]}})))??[{color:v,geometry:w}],Gv=z(w=>{let v=ev(w);return v.some(({color:A})=>A)?v:null}),Tv=4096,u=new Map;function Iv(w,v){let A=typeof v!="string"||u.get(v);if(A===void 0&&u.size<Tv){let{shadowColor:B}=w,[E,D]=["red","blue"].map(e=>(w.shadowColor=e,w.shadowColor=v,w.shadowColor));w.shadowColor=B,u.set(v,A=E===D),A||console.warn(`Carom: ${JSON.stringify(v)} is not a CSS colour, so the default is drawn.`)}return A===!1?m[0]:v}function z(w){let v=new WeakMap;return A=>{
let B=v.get(A);return B===void 0&&v.set(A,B=w(A)),B}}var Sv=1<<18;function W(w=1,v=1){let A=globalThis.document?.createElement("canvas")??new OffscreenCanvas(1,1);return Object.assign(A,{width:w,height:v}),A.getContext("2d")}function nv(w,v){w.fillStyle=Iv(w,v),/^(#|rgb)/.test(`${w.fillStyle}`)||(w.fillStyle=`color-mix(in srgb, ${v}, ${v})`);let A=`${w.fillStyle}`,B=A[0]==="#"?A.match(/\w\w/g)?.map(M=>`0x${M}`):A.match(/-?\d[\d.e-]*/g),[E,D,e,C=1]=(B??[]).map(Number),F=A[0]==="c"?255:1;return new Int32Array(Uint8ClampedArray.of(E*F,D*F,e*F,C*255).
buffer)[0]}function Hv(){let w=W(),v=new Map;return A=>{let B=v.get(A);return B===void 0&&(v.size===Sv&&v.clear(),v.set(A,B=nv(w,A))),B}}var i=32,Y=w=>Math.max(0,Math.min(Math.floor(w),i-1)),Z=class{rows=new Int32Array(i);frame={};size={width:1,height:1};begin(v,A){this.rows.fill(0),this.frame=v,this.size=A}#v(v,A){let{geometries:B,radii:E,scales:D}=V(this.frame.world),e=E[v]?void 0:this.frame.boxOf?.(B[v]),C=e?Math.max(-e.left,e.left+e.width):E[v],F=e?Math.max(-e.top,e.top+e.height):E[v];return C=Math.max(C,A?.size?.[0]/2||0),F=Math.max(F,A?.size?.[1]/2||0),Math.sqrt(C*C+F*F)*(D[v]??1)+2*this.frame.pixel}meet(v,A,B,E,D=this.frame.
world.state){let{rows:e,size:C}=this,{transform:F}=this.frame,M=this.#v(v,A),H=D.drawX[v]*F[0]+F[4],J=D.drawY[v]*F[3]+F[5],I=Y((H-M*F[0])*i/C.width),t=Y((H+M*F[0])*i/C.width),K=Y((J+M*F[3])*i/C.height),N=-1<<I&-1>>>i-1-t,L=0;for(let G=Y((J-M*F[3])*i/C.height);G<=K;G++)L|=e[G]&N,B&&(e[G]|=N);for(let G=0;E&&G<E.length;G++)L|=+this.meet(v,A,B,void 0,E[G]);return L!==0}};function q(w,...v){let A=w.createProgram();return v.forEach((B,E)=>{let D=w.createShader(E?w.FRAGMENT_SHADER:w.VERTEX_SHADER);w.shaderSource(D,`#version 300 es
precision highp float; precision highp int;${B}`),w.compileShader(D),w.attachShader(A,D)}),w.linkProgram(A),w.getProgramParameter(A,w.LINK_STATUS)?A:null}function h(w,v){let A=w.createTexture();w.bindTexture(w.TEXTURE_2D,A);for(let B of[w.TEXTURE_MIN_FILTER,w.TEXTURE_MAG_FILTER])w.texParameteri(w.TEXTURE_2D,B,v);return A}function d(w,v){w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0);try{w.texImage2D(w.TEXTURE_2D,0,w.RGBA,w.RGBA,w.UNSIGNED_BYTE,v)}finally{w.pixelStorei(w.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
!1)}}var Lv=`
vec4 pick(sampler2D sheet, vec4 frame, vec2 share) {
  vec2 size = vec2(textureSize(sheet, 0)), at = frame.xy + clamp(share * frame.zw, vec2(.5), max(frame.zw - .5, .5));
  return any(greaterThan(at, size)) ? vec4(0) : textureLod(sheet, min(at, size - .5) / size, 0.);
}`;var l=class{known=new WeakMap;frame=0;constructor(v){this.gl=v,this.largest=v.getParameter(v.MAX_TEXTURE_SIZE)}of(v){if(typeof v!="object")return;let{gl:A}=this,B=this.known.get(v);B||(B={texture:h(A,A.LINEAR),width:0,height:0,version:null,isRefused:!1},this.known.set(v,B));let D=v instanceof ImageBitmap||(v.complete?v.src+v.currentSrc:this.frame);return B.version!==D&&(B.version=D,B.width=v.complete===!1?0:v.naturalWidth??v.videoWidth??v.displayWidth??v.width,B.height=v.naturalHeight??v.videoHeight??
v.displayHeight??v.height,B.isRefused=!(Math.max(B.width,B.height)<=this.largest),!B.isRefused&&B.width&&B.height&&this.#v(B,v)),B.isRefused?void 0:B}#v(v,A){let{gl:B}=this;B.bindTexture(B.TEXTURE_2D,v.texture);try{if(A instanceof ImageBitmap||A.naturalWidth){let E=W(v.width,v.height);E.drawImage(A,0,0,v.width,v.height),A=E.canvas}d(B,A)}catch{v.isRefused=!0}}};var U=8,r=0,$=1,vv=2,f=4,X=8,s=1024,Mv=2048,Jv="vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.;",ov=`
uniform highp usampler2D words;
uniform vec3 scale; // From the world to clip space, and the length of one pixel of the bitmap.
out vec2 at;
flat out vec4 color, size;
flat out int sprite;
void main() {
  ${Jv}
  ivec2 texel = ivec2(gl_VertexID / 4 * 2, gl_InstanceID);
  uvec4 rest = texelFetch(words, texel + ivec2(1, 0), 0);
  vec4 a = uintBitsToFloat(texelFetch(words, texel, 0)), rgba = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  vec3 b = uintBitsToFloat(rest.xyz);
  at = corner * (a.zw + .6 * scale.z);
  vec2 point = a.xy + mat2(cos(b.x), sin(b.x), -sin(b.x), cos(b.x)) * at;
  at /= scale.z;
  if (b.z < 0.) {
    // All slices grow alike, to make room for a smooth edge with no crack between them.
    float reach = gl_VertexID % 4 == 0 ? 0. : 1. + .6 * min(1., scale.z / -b.z);
    vec2 from = a.zw - a.xy, to = b.xy - a.xy, along = normalize(to - from);
    point = a.xy + reach * (corner.y > 0. ? to : from);
    at.x = (reach - 1.) * abs(from.x * along.y - from.y * along.x) / scale.z;
  }
  size = vec4(vec3(a.zw, b.y) / scale.z, b.z);
  color = vec4(rgba.rgb, 1.) * rgba.a;
  sprite = int(b.z) - ${vv};
  if (sprite >= 0) {
    color = vec4(rest.yyww >> uvec4(0, 16, 0, 16) & 65535u) / ${f}.;
    rgba.a = color.z * color.w;
    size.zw = vec2(0, sprite >> 1 & 1);
    if ((sprite & 1) > 0) at.x = -at.x;
  }
  gl_Position = vec4(rgba.a > 0. ? point * scale.xy : vec2(2.), 0., 1.);
}`,cv=w=>`
in vec2 at;
flat in vec4 color, size;
flat in int sprite;
uniform sampler2D sheets[${X}];
out vec4 result;
${Lv}
void main() {
  vec2 q = abs(at) - size.xy + size.z;
  float gap = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - size.z;
  if (size.w == ${$}.) {
    float k = length(at / size.xy);
    gap = k < .01 ? -min(size.x, size.y) : k * (k - 1.) / length(at / (size.xy * size.xy));
  }
  float cover = clamp(.5 - gap, 0., min(1., 2. * min(size.x, size.y)));
  result = color;
  ${Array.from({length:w},(v,A)=>`if (sprite >> 2 == ${A}) result = pick(sheets[${A}], color, at / size.xy * .5 + .5);`).join("")}
  result *= (size.w < 0. ? clamp(.5 - at.x, 0., 1.) : cover);
}`,iv=`
out vec2 at;
void main() {
  ${Jv}
  at = vec2(.5, -.5) * corner + .5;
  gl_Position = vec4(corner, 0., 1.);
}`,Uv=`
in vec2 at;
uniform sampler2D layer;
out vec4 result;
void main() { result = texture(layer, at); }`;function wv(w){let v=[0,1,X].map(C=>q(w,ov,cv(C))),A=q(w,iv,Uv);if(!A||v.includes(null))return null;let B=v.map(C=>(w.useProgram(C),w.uniform1iv(w.getUniformLocation(C,"sheets"),Array.from({length:X},(F,M)=>1+M)),w.getUniformLocation(C,"scale"))),E=Uint16Array.from({length:6*s},(C,F)=>4*Math.floor(F/6)+[0,1,2,2,1,3][F%6]);w.bindBuffer(w.ELEMENT_ARRAY_BUFFER,w.createBuffer()),w.bufferData(w.ELEMENT_ARRAY_BUFFER,E,w.STATIC_DRAW);let[D,e]=[0,1].map(()=>h(
w,w.NEAREST));return w.enable(w.BLEND),w.blendFunc(w.ONE,w.ONE_MINUS_SRC_ALPHA),{sheets:new l(w),drawInstances(C,F,M,H,J){let{width:I,height:t}=w.canvas,K=Math.min(M.length,2);w.useProgram(v[K]),w.uniform3f(B[K],2*H/I,-2*J/t,1/Math.min(H,J));for(let G=M.length;G>=0;G--)w.activeTexture(w.TEXTURE0+G),w.bindTexture(w.TEXTURE_2D,G?M[G-1].texture:D);let[N,L]=[Math.min(F,s),Math.ceil(F/s)];C.fill(0,F*U,L*N*U);for(let G=0;G<L;G+=Mv){let O=Math.min(L-G,Mv),a=C.subarray(G*s*U);w.texImage2D(w.TEXTURE_2D,0,
w.RGBA32UI,2*N,O,0,w.RGBA_INTEGER,w.UNSIGNED_INT,a),w.drawElementsInstanced(w.TRIANGLES,6*N,w.UNSIGNED_SHORT,0,O)}},drawLayer(C){w.useProgram(A),w.bindTexture(w.TEXTURE_2D,e),d(w,C),w.drawArrays(w.TRIANGLE_STRIP,0,4)}}}var sv=1e-6;function rv(w,v){let A=v.filter(([F,M],H)=>F!==v.at(H-1)?.[0]||M!==v.at(H-1)?.[1]),B=[0,1].map(F=>A.reduce((M,H)=>M+H[F],0)/A.length),E=(F,[M,H])=>{let[[J,I],[t,K]]=[A[F],A[(F+1)%A.length]];return((t-J)*(H-I)-(K-I)*(M-J))/Math.hypot(t-J,K-I)},D=Math.sign(E(0,B)),e=A.reduce((F,M,H)=>Math.min(F,D*E(H,B)),1/0);return!A.every((F,M)=>D*E(M,A[(M+2)%A.length])>-sv*e)||!(e>0)?!1:(A.forEach((F,M)=>w.push(...B,...F,...A[(M+1)%A.length],-e)),!0)}function Nv(w,v,A,B,E){let{shape:D,width:e,height:C,
radius:F=0,loop:M,cornerRadius:H=0,holes:J}=v,[I,t]=[Math.cos(E),Math.sin(E)],K=({x:L=0,y:G=0})=>[A+I*L-t*G,B+t*L+I*G],N=v.points?.map(K);if(D==="tilemap")return!1;if(D==="polygon")return!H&&!J?.length&&rv(w,N);if(D==="compound")return v.parts.every(L=>Nv(w,L,...K(L),E+(L.angle??0)));if(D==="circle")w.push(A,B,F,F,0,F,r);else if(N)for(let L=1;L<N.length+(M?1:0);L++){let[[G,O],[a,R]]=[N[L-1],N[L%N.length]],[P,c]=[Math.hypot(a-G,R-O)/2,Math.atan2(R-O,a-G)];w.push((G+a)/2,(O+R)/2,P+F,F,c,F,r)}else{
let L=Math.min(H,e/2,C/2);w.push(A,B,e/2,C/2,E,L,D==="rect"?r:$)}return!0}var Bv=z(w=>{let v=[];return Nv(v,w,0,0,0)?Float64Array.from(v):null}),_=65535/f;function Kv({shape:w,cornerRadius:v},{clip:A,size:B,frame:E},{width:D,height:e}){return A&&(B||v||w!=="circle"&&w!=="ellipse"&&w!=="rect")?!1:E?E[0]+E[2]<_&&E[1]+E[3]<_:D<_&&e<_}var Av=(w,v)=>w*f+.5|v*f+.5<<16,b=class{floats=new Float32Array(s*U);integers=new Uint32Array(this.floats.buffer);count=0;centreX=0;centreY=0;pixel=0;next(v,A){let B=this.
count++*U;if(B===this.floats.length){let E=new Float32Array(2*B),D=new Uint32Array(E.buffer);D.set(this.integers),Object.assign(this,{floats:E,integers:D})}return this.floats[B+6]=v,this.integers[B+7]=A,B}addCircle({drawX:v,drawY:A},{radii:B,scales:E},D,e){let C=this.next(r,e),{floats:F}=this;F[C]=v[D]-this.centreX,F[C+1]=A[D]-this.centreY,F[C+2]=F[C+3]=F[C+5]=B[D]*(E[D]??1),F[C+4]=0}addGrains({spots:v,end:A,radius:B,isRound:E,colors:D},e){D.map(e).forEach((C,F)=>{for(let M=0;M<A;M+=3){if((v[M+2]|
0)%D.length!==F)continue;let H=this.next(r,C),{floats:J}=this;J[H]=v[M]-this.centreX,J[H+1]=v[M+1]-this.centreY,J[H+2]=J[H+3]=B,J[H+4]=0,J[H+5]=E?B:0}})}addSprite({drawX:v,drawY:A,drawAngle:B},E,D,{frame:e,size:C,flipX:F,clip:M},H,J,I){let t=M&&E.geometries[D].shape!=="rect",K=e?Av(e[2],e[3]):Av(J.width,J.height),N=this.next(vv+4*I+(t?2:0)+(F?1:0),K),{floats:L}=this,G=E.scales[D]??1,O=B[D],a=v[D]-this.centreX,R=A[D]-this.centreY;if(H){let P=(H.left+H.width/2)*G,c=(H.top+H.height/2)*G;(P||c)&&(a+=
Math.cos(O)*P-Math.sin(O)*c,R+=Math.sin(O)*P+Math.cos(O)*c)}L[N]=a,L[N+1]=R,L[N+2]=G*(C?C[0]/2:H?H.width/2:E.radii[D]),L[N+3]=G*(C?C[1]/2:H?H.height/2:E.radii[D]),L[N+4]=O,this.integers[N+5]=e?Av(e[0],e[1]):0}addTemplate({drawX:v,drawY:A,drawAngle:B},E,D,e,C=1){let F=v[D]-this.centreX,M=A[D]-this.centreY,H=Math.cos(B[D])*C,J=Math.sin(B[D])*C;for(let I=0;I<E.length;I+=U-1){let t=E[I+6],K=this.next(t<0?t*C:t,e),{floats:N}=this;for(let G=0;G<(t<0?6:2);G+=2)N[K+G]=F+H*E[I+G]-J*E[I+G+1],N[K+G+1]=M+J*
E[I+G]+H*E[I+G+1];if(t<0)continue;let L=E[I+3]?0:2*this.pixel/2;N[K+2]=E[I+2]*C+L,N[K+3]=E[I+3]*C+L,N[K+4]=E[I+4]+B[D],N[K+5]=E[I+5]*C+L}}};var Vv=4,g=class{instances=new b;palette=Hv();layer=W();layerIsPainted=!1;layerCount=0;footprints=new Z;slots=[];begin(v,{background:A="transparent",transform:B,pixel:E}){let{width:D,height:e}=v.canvas,[C,,,F,M,H]=B,J={centreX:(D/2-M)/C,centreY:(e/2-H)/F};Object.assign(this.instances,J,{pixel:E,count:0}),this.layerIsPainted=!1,this.layerCount=0;let I=this.palette(A),[t,K,N,L]=[0,8,16,24].map(G=>(I>>G&255)/255);v.viewport(0,0,v.drawingBufferWidth,v.drawingBufferHeight),v.clearColor(t*L,K*L,N*L,L),
v.clear(v.COLOR_BUFFER_BIT)}openLayer({width:v,height:A}){let{layer:B}=this;return this.layerIsPainted||(this.layerIsPainted=!0,(B.canvas.width!==v||B.canvas.height!==A)&&Object.assign(B.canvas,{width:v,height:A}),B.resetTransform(),B.clearRect(0,0,v,A)),B}drawInstances(v,{transform:A}){let{instances:B,slots:E}=this;B.count&&v.drawInstances(B.integers,B.count,E,A[0],A[3]),B.count=E.length=0}flush(v,A){this.drawInstances(v,A),this.layerIsPainted&&v.drawLayer(this.layer.canvas),this.layerIsPainted=
!1,this.layerCount++}addMatter({canvas:v},A,B){let{matter:E}=V(B.world);if(!E)return;let[D,e,C,F,M,H]=B.transform,J=t=>{this.layerIsPainted&&this.flush(A,B),this.instances.addGrains(t,this.palette)},I=()=>{this.openLayer(v).save(),this.layer.setTransform(D,e,C,F,M,H)};E.paint(this.layer,B.ask,B.pixel,{open:I,addGrains:J}),this.layerCount=0}addBodies({canvas:v},A,B){let{instances:E,footprints:D,slots:e}=this,{state:C}=B.world,F=V(B.world);D.begin(B,v),A.sheets.frame++;let[M,H]=["",0],J;for(let I=0,
t;I<C.count;I++){if(!j(C,F,I))continue;let K=B.style?.(I);if(B.style&&!j(C,F,I))continue;let N=K?.image;N&&N!==t&&(J=A.sheets.of(t=N));let L=K?.fill===void 0?!N&&Fv(F,I):K.fill,G=F.geometries[I],O=L&&G.shape!=="circle"?Bv(G):void 0,a=this.layerCount>=Vv,R=B.imager?.(I,K);if(O===null||L&&typeof L!="string"||K?.stroke||N&&!(J&&Kv(G,K,J))||a&&this.layerIsPainted&&D.meet(I,K,!1,R)){a&&D.meet(I,K,!0,R),B.bodies(this.openLayer(v),I,I+1);continue}this.layerIsPainted&&!a&&this.flush(A,B);for(let x=L&&C,
y=0;x;x=R?.[y++]){L!==M&&(H=this.palette(M=L));let Ev=G.parts&&K?.fill===void 0&&Gv(G);Ev?this.addCoats(x,Ev,I,L,F.scales[I]):O?E.addTemplate(x,O,I,H,F.scales[I]):E.addCircle(x,F,I,H)}if(!N||!J?.width)continue;let P=0;for(;P<e.length&&e[P]!==J;)P++;P===X&&(this.drawInstances(A,B),P=0),e[P]=J;let c=K.size||G.shape==="circle"?void 0:B.boxOf?.(G);for(let x=C,y=0;x;x=R?.[y++])E.addSprite(x,F,I,K,c,J,P)}}addCoats(v,A,B,E,D){for(let e of A){let C=Bv(e.geometry);this.instances.addTemplate(v,C,B,this.palette(
e.color??E),D)}}};function Wv(w,v){if(!("offsetLeft"in w))return;let{offsetLeft:A,offsetTop:B,clientLeft:E,clientTop:D,clientWidth:e,clientHeight:C}=w;v.style.cssText=`all: initial; position: absolute; pointer-events: none;
    left: ${A+E}px; top: ${B+D}px;
    width: ${e}px; height: ${C}px`,v.isConnected||w.after(v)}function Xv(w){if(typeof w?.getContext!="function")throw new TypeError(`createRenderer: canvas must be a canvas, not ${w===null?null:typeof w}.`);let v=w,A=v.getContext("webgl2",{antialias:!1,depth:!1,preserveDrawingBuffer:!0});if(!A){let C=v.getContext("2d");if(!C)throw new TypeError("createRenderer: the canvas has a context of another kind. Use a new canvas.");return{canvas:w,webgl:!1,render:F=>F.paint(C)}}let B=new g,E=B.layer.canvas,
D=()=>{E.isConnected&&E.remove()},e=A.isContextLost()?null:wv(A);return v.addEventListener("webglcontextlost",C=>{C.preventDefault(),e=null}),v.addEventListener("webglcontextrestored",()=>e=wv(A)),{canvas:w,get webgl(){return!!e&&!A.isContextLost()},release:D,render(C){if(!e||A.isContextLost())return B.layerIsPainted=!1,C.paint(B.openLayer(w)),Wv(w,E);D(),B.begin(A,C),C.under?.(B.openLayer(w)),C.world&&B.addMatter(A,e,C),C.world&&B.addBodies(A,e,C),C.over?.(B.openLayer(w)),B.flush(e,C)}}}
